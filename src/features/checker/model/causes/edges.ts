import { type Board, colOf, rowOf, type Square } from '../../../../core/board.ts';
import type { Edges } from './cause.ts';

/** How many columns or rows lie between a square and the nearer of these edges. */
export function distanceTo(edges: Edges, board: Board, square: Square): number {
  const [left, top] = [colOf(board, square), rowOf(board, square)];
  const [right, bottom] = [board.cols - 1 - left, board.rows - 1 - top];
  switch (edges) {
    case 'top':
      return top;
    case 'left':
      return left;
    case 'bottom':
      return bottom;
    case 'right':
      return right;
    case 'topLeft':
      return Math.min(top, left);
    case 'bottomRight':
      return Math.min(bottom, right);
  }
}
