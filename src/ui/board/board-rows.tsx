import { group } from 'd3';
import type { ReactNode } from 'react';
import { rowOf, type Square } from '../../core/board.ts';
import type { Scene } from '../../methods/scene.ts';
import { BoardSquare } from './board-square.tsx';
import type { SquareMark } from './square-marks.ts';

interface Props {
  readonly scene: Scene;
  /** On a large board, those of a few squares only. */
  readonly marks: ReadonlyMap<Square, SquareMark>;
  readonly radius: number;
  /** A square's id is this and its number. */
  readonly id?: string;
  /** The keyboard's square, which must have a cell even if it has no mark. */
  readonly cursor?: Square | null;
}

/** The squares' marks, as the rows and cells of a grid. */
export function BoardRows({ scene, marks, radius, id, cursor = null }: Props): ReactNode {
  const { board, path, figure } = scene;
  const letters = new Map(figure?.letters?.map(({ square, text }) => [square, text]));
  const squares = [...marks.keys(), ...(cursor === null || marks.has(cursor) ? [] : [cursor])];
  const rows = group(
    squares.toSorted((a, b) => a - b),
    (square) => rowOf(board, square),
  );
  const painted = (square: Square): SquareMark => {
    const visit = path.indexOf(square) + 1;
    return { kind: visit > 0 ? 'visit' : 'empty', number: visit };
  };
  return Array.from(rows, ([row, cells]) => (
    <g key={row} role="row" aria-rowindex={row + 1}>
      {cells.map((square) => (
        <BoardSquare
          key={square}
          board={board}
          square={square}
          radius={radius}
          {...(marks.get(square) ?? painted(square))}
          id={id && id + square}
          letter={letters.get(square)}
          unmarked={!marks.has(square)}
        />
      ))}
    </g>
  ));
}
