import { type Board, colOf, rowOf, type Square } from '../../core/board.ts';
import type { Place } from './detours.ts';

export interface Rectangle extends Board {
  readonly col: number;
  readonly row: number;
}

export const SIDES = ['up', 'down', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** A board cut into a core that holds the start, and strips of one width on each side of it. */
export interface Layout {
  readonly board: Board;
  readonly core: Rectangle;
  readonly width: number;
  readonly strips: Readonly<Record<Side, number>>;
}

export interface Block extends Rectangle {
  /** The way that it lies from the block that it is joined to. */
  readonly side: Side;
  readonly touchesCore: boolean;
}

/** By the board's short side: a strip's width, and the length below which an axis is left whole. */
function stripRule(short: number): { width: number; limit: number } {
  if (short === 3) return { width: 4, limit: 13 };
  return short === 4 ? { width: 3, limit: 9 } : { width: 6, limit: 12 };
}

export function layoutOf(board: Board, start: Square): Layout {
  const { width, limit } = stripRule(Math.min(board.cols, board.rows));
  // Each strip comes off the end that is farther from the start.
  const peel = (length: number, at: number): [before: number, kept: number, after: number] => {
    let [low, high] = [0, length];
    while (high - low >= limit) {
      if (at - low > high - 1 - at) low += width;
      else high -= width;
    }
    return [low / width, high - low, (length - high) / width];
  };
  const [left, cols, right] = peel(board.cols, colOf(board, start));
  const [up, rows, down] = peel(board.rows, rowOf(board, start));
  return {
    board,
    width,
    core: { col: left * width, row: up * width, cols, rows },
    strips: { up, down, left, right },
  };
}

/** Not counting the core. */
export function blockCount({ strips: { up, down, left, right } }: Layout): number {
  return (up + down + 1) * (left + right + 1) - 1;
}

/** The blocks in the order of splicing: above and below the core, then left and right along each band. */
export function blockAt(layout: Layout, index: number): Block {
  const { core, width, strips } = layout;
  const stacked = strips.up + strips.down;
  if (index < stacked) {
    const above = index < strips.up;
    const away = above ? index : index - strips.up;
    const row = above ? core.row - (away + 1) * width : core.row + core.rows + away * width;
    return {
      col: core.col,
      row,
      cols: core.cols,
      rows: width,
      side: above ? 'up' : 'down',
      touchesCore: away === 0,
    };
  }
  const band = Math.floor((index - stacked) / (strips.left + strips.right));
  const place = (index - stacked) % (strips.left + strips.right);
  const { row, rows } = band === 0 ? core : blockAt(layout, band - 1);
  const leftward = place < strips.left;
  const away = leftward ? place : place - strips.left;
  const col = leftward ? core.col - (away + 1) * width : core.col + core.cols + away * width;
  return {
    col,
    row,
    cols: width,
    rows,
    side: leftward ? 'left' : 'right',
    touchesCore: band === 0 && away === 0,
  };
}

/** The length of the side by which a block on this side is joined. */
export function joinedLength({ cols, rows }: Rectangle, side: Side): number {
  return side === 'up' || side === 'down' ? cols : rows;
}

/** The square at a place in a block. The hinge is at the top or left of its side, unless `flipped`. */
export function squareIn(
  board: Board,
  block: Rectangle,
  side: Side,
  flipped: boolean,
  [along, out]: Place,
): Square {
  const { col, row, cols, rows } = block;
  const across = flipped ? joinedLength(block, side) - 1 - along : along;
  if (side === 'right') return (row + across) * board.cols + col + out;
  if (side === 'left') return (row + across) * board.cols + col + cols - 1 - out;
  return (side === 'down' ? row + out : row + rows - 1 - out) * board.cols + col + across;
}

/** A hinge is the move from a corner that goes two squares along a side and one inward. */
export const HINGE: readonly [Place, Place] = [
  [0, -1],
  [2, -2],
];
