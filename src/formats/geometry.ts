import { type Board, colOf, rowOf, type Square } from '../core/board.ts';

/** Boards are drawn in their own units, this many to a square, and scaled to fit. */
export const CELL = 100;

export type Point = [x: number, y: number];

export function centreOf(board: Board, square: Square): Point {
  return [(colOf(board, square) + 0.5) * CELL, (rowOf(board, square) + 0.5) * CELL];
}

/** As on a chessboard, a1 is dark. */
export function isDark(board: Board, square: Square): boolean {
  return (colOf(board, square) + board.rows - 1 - rowOf(board, square)) % 2 === 0;
}

/** Where a board lies on the screen: its top left corner, and a square's side, in pixels. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
}

/** The largest placement in the middle of this area, with whole-pixel squares where they fit. */
export function fitted(board: Board, width: number, height: number, largest: number): Placement {
  const exact = Math.max(0.1, Math.min(width / board.cols, height / board.rows, largest));
  const cell = exact >= 20 ? Math.floor(exact) : exact;
  return {
    left: Math.round((width - cell * board.cols) / 2),
    top: Math.round((height - cell * board.rows) / 2),
    cell,
  };
}

/** A knight's head facing left, about 60 units tall, centred on the origin. */
export const KNIGHT_OUTLINE =
  'M-17 29V23H-13C-13 13-3 9 0 -2C-4 1-8 2-12 3L-18 8C-21 9-26 5-26 1L-14-17L-9-21L-9-30L-2-23C14-23 22-8 20 23H23V29Z';
export const KNIGHT_EYE: Point = [-10, -11];
