import type { ReactNode } from 'react';
import type { Scene } from '../../../methods/scene.ts';
import { freeNeighbours } from '../../../solvers/accessibility.ts';
import type { PruneRule } from '../../../solvers/search/pruning.ts';
import { say } from '../../../text/say.ts';
import { lineThrough } from '../board-lines.tsx';
import { At, Outline } from '../board-overlay.tsx';
import styles from './pruning.module.css';

const PRUNE_LABELS: Readonly<Record<PruneRule, string>> = {
  cutOff: say({ defaultMessage: 'cut off' }),
  twoEnds: say({
    defaultMessage: 'last?',
    description: 'On a square that can only be the last of the tour',
  }),
  noWayHome: say({ defaultMessage: 'shut in' }),
};

/** A label’s length times its type size. A longer label is set smaller, to stay on its square. */
const LABEL_ROOM = 165;

/** Why the path was pruned: the squares at fault, each with the one way in that it has, if any. */
export function PruneMarks({ scene: { board, matrix, pruned } }: { scene: Scene }): ReactNode {
  return pruned?.squares.map((square) => (
    <g key={square} className={styles.doom} data-doomed aria-hidden="true">
      {freeNeighbours(matrix, square).map((exit) => (
        <path key={exit} d={lineThrough(board, [square, exit])} />
      ))}
      <At board={board} square={square}>
        <Outline />
        <rect className={styles.label} x={-46} y={20} width={92} height={27} rx={9} />
        <text y={34} fontSize={Math.min(23, LABEL_ROOM / PRUNE_LABELS[pruned.rule].length)}>
          {PRUNE_LABELS[pruned.rule]}
        </text>
      </At>
    </g>
  ));
}
