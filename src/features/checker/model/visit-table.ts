import { area, type Board, type Square } from '../../../core/board.ts';

/** The visit on each square, counted from 1; 0 for none. */
export interface VisitTable {
  get(square: Square): number;
  set(square: Square, visit: number): void;
}

/** Its cost follows the path's length, since a line of text can name a board of millions. */
export function visitTable(board: Board, length: number): VisitTable {
  if (area(board) > 64 * length) {
    const sparse = new Map<Square, number>();
    return {
      get: (square) => sparse.get(square) ?? 0,
      set: (square, visit) => void sparse.set(square, visit),
    };
  }
  const dense = new Int32Array(area(board));
  return { get: (square) => dense[square], set: (square, visit) => void (dense[square] = visit) };
}
