import type { MouseEvent } from 'react';
import { type Board, type Square, squareAt } from '../../../core/board.ts';
import type { Placement } from '../../../formats/geometry.ts';

/** The square under the pointer, for a board placed within the element that handles the event. */
export function squareUnder(event: MouseEvent, board: Board, placement: Placement): Square | null {
  const { x, y } = event.currentTarget.getBoundingClientRect();
  const col = Math.floor((event.clientX - x - placement.left) / placement.cell);
  const row = Math.floor((event.clientY - y - placement.top) / placement.cell);
  return squareAt(board, col, row);
}
