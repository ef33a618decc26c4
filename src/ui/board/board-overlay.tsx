import type { ReactNode } from 'react';
import type { Board, Square } from '../../core/board.ts';
import { neighbours } from '../../core/moves.ts';
import { CELL, centreOf } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import { freeNeighbours } from '../../solvers/accessibility.ts';
import type { PruneRule } from '../../solvers/search/pruning.ts';

import { useLit } from '../pointing.ts';
import { lineThrough } from './board-lines.tsx';

export function At(props: {
  board: Board;
  square: Square;
  className: string;
  children: ReactNode;
}): ReactNode {
  const { board, square, className, children } = props;
  return (
    <g className={className} transform={`translate(${centreOf(board, square).join()})`}>
      {children}
    </g>
  );
}

export function Outline({ inset = 4 }: { inset?: number }): ReactNode {
  const half = CELL / 2 - inset;
  return <rect x={-half} y={-half} width={2 * half} height={2 * half} rx={10} />;
}

const PRUNE_LABELS: Readonly<Record<PruneRule, string>> = {
  cutOff: 'cut off',
  twoEnds: 'last?',
  noWayHome: 'shut in',
};

/** Why the path was pruned: the doomed squares, each with the one way in that it has, if any. */
export function PruneMarks({ scene: { board, matrix, pruned } }: { scene: Scene }): ReactNode {
  return pruned?.squares.map((square) => (
    <g key={square} className="doom">
      {freeNeighbours(matrix, square).map((exit) => (
        <path key={exit} d={lineThrough(board, [square, exit])} />
      ))}
      <At board={board} square={square} className="doomed">
        <Outline />
        <rect className="label" x={-46} y={20} width={92} height={27} rx={9} />
        <text y={34} fontSize={23}>
          {PRUNE_LABELS[pruned.rule]}
        </text>
      </At>
    </g>
  ));
}

/** At a dead end, the moves that the knight would have had, all of them taken. */
export function BlockedLines({ scene }: { scene: Scene }): ReactNode {
  const { board, path, candidates } = scene;
  if (candidates?.length !== 0) return null;
  const knight = path[path.length - 1];
  return neighbours(board, knight).map((square) => (
    <path key={square} className="blocked-line" d={lineThrough(board, [knight, square])} />
  ));
}

export function Lit({ scene }: { scene: Scene }): ReactNode {
  const { board } = scene;
  const { lit, counted } = useLit(scene);
  if (lit === null) return null;
  return (
    <>
      {counted.map((square) => (
        <At key={square} board={board} square={square} className="counted">
          <Outline inset={9} />
        </At>
      ))}
      <At board={board} square={lit} className="lit">
        <Outline />
      </At>
    </>
  );
}

export function CountedLines({ scene }: { scene: Scene }): ReactNode {
  const { lit, counted } = useLit(scene);
  if (lit === null) return null;
  return counted.map((square) => (
    <path key={square} className="counted-line" d={lineThrough(scene.board, [lit, square])} />
  ));
}
