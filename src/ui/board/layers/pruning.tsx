import type { ReactNode } from 'react';
import type { Scene } from '../../../methods/scene.ts';
import { freeNeighbours } from '../../../solvers/accessibility.ts';
import type { PruneRule } from '../../../solvers/search/pruning.ts';
import { lineThrough } from '../board-lines.tsx';
import { At, Outline } from '../board-overlay.tsx';
import styles from './pruning.module.css';

const PRUNE_LABELS: Readonly<Record<PruneRule, string>> = {
  cutOff: 'cut off',
  twoEnds: 'last?',
  noWayHome: 'shut in',
};

/** Why the path was pruned: the doomed squares, each with the one way in that it has, if any. */
export function PruneMarks({ scene: { board, matrix, pruned } }: { scene: Scene }): ReactNode {
  return pruned?.squares.map((square) => (
    <g key={square} className={styles.doom} data-doomed aria-hidden="true">
      {freeNeighbours(matrix, square).map((exit) => (
        <path key={exit} d={lineThrough(board, [square, exit])} />
      ))}
      <At board={board} square={square}>
        <Outline />
        <rect className={styles.label} x={-46} y={20} width={92} height={27} rx={9} />
        <text y={34} fontSize={23}>
          {PRUNE_LABELS[pruned.rule]}
        </text>
      </At>
    </g>
  ));
}
