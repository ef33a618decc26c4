import type { Board, Square } from '../../../../core/board.ts';
import { neighbours } from '../../../../core/moves.ts';
import { firstVisits, leapsBetween } from '../judge.ts';
import type { Walk } from '../reading/reading.ts';

/** All that a faulty output shows, in the order of its numbers, and not only up to the first fault. */
export interface Visits {
  readonly board: Board;
  /** A list's may be off the board. */
  readonly squares: Int32Array;
  /** Each visit's number, from 1. A matrix's may skip or repeat. */
  readonly numbers: Int32Array;
  /** Whether the knight had not yet been on this square, when it made the visit at this index. */
  readonly isFreeAt: (index: number, square: Square) => boolean;
  /** The indices of the visits that come after missing numbers. */
  readonly gaps: readonly number[];
  /** Of those that have the next number, but are no knight's move. */
  readonly jumps: readonly number[];
  /** Of those that land on a visited square. */
  readonly repeats: readonly number[];
}

export function visitsOf({ board, visits, squares: listed }: Walk): Visits {
  const squares = visits
    ? visits
        .map((_, square) => square)
        .filter((square) => visits[square] > 0)
        .toSorted((a, b) => visits[a] - visits[b])
    : listed;
  const numbers = squares.map((square, index) => (visits ? visits[square] : index + 1));
  const first = firstVisits({ board, squares });
  const [gaps, jumps, repeats]: number[][] = [[], [], []];
  for (const [index, to] of squares.entries()) {
    const from = squares[index - 1] ?? -1;
    if (numbers[index] > (numbers[index - 1] ?? 0) + 1) gaps.push(index);
    else if (from >= 0 && to >= 0 && !leapsBetween(board, from, to)) jumps.push(index);
    if (to >= 0 && first.get(to) <= index) repeats.push(index);
  }
  const isFreeAt = (index: number, square: Square): boolean =>
    first.get(square) === 0 || first.get(square) > index + 1;
  return { board, squares, numbers, isFreeAt, gaps, jumps, repeats };
}

export function isStuckAt({ board, squares, isFreeAt }: Visits, index: number): boolean {
  return (
    squares[index] >= 0 && !neighbours(board, squares[index]).some((to) => isFreeAt(index, to))
  );
}
