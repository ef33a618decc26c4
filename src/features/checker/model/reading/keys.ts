import { colOf, rowOf } from '../../../../core/board.ts';
import { message, type Message } from '../../../../text/say.ts';
import type { NumberedBoard } from './numbered-board.ts';
import type { Reading } from './reading.ts';
import type { Run } from './runs.ts';

/** A key is a board that a program prints to show what it calls each square. */
export const ONLY_A_KEY: Message = message({
  defaultMessage:
    'The only board in the text names the squares in order, so it was taken as a key to the squares and not as a tour. Make your program print the longest path that it reaches, as a board of visit numbers, and check that.',
});

/** It claims its stretch of the text, so that no other layout finds a path there by chance. */
export function keyReading(span: Reading['span'], squares: number): Reading {
  return { walk: ONLY_A_KEY, rivals: [], evidence: squares, weak: false, span };
}

/** The numbers count along the rows or along the columns, from any corner. */
export function isKey({ board, numbers }: Pick<NumberedBoard, 'board' | 'numbers'>): boolean {
  if (Math.min(board.cols, board.rows) < 3) return false;
  const [across, down] = [numbers[1] - numbers[0], numbers[board.cols] - numbers[0]];
  return (
    (counts(across, down, board.cols) || counts(down, across, board.rows)) &&
    numbers.every(
      (number, square) =>
        number === numbers[0] + across * colOf(board, square) + down * rowOf(board, square),
    )
  );
}

function counts(step: number, stride: number, length: number): boolean {
  return Math.abs(step) === 1 && Math.abs(stride) >= length;
}

const LARGEST_KEY = 10_000;

/** Names or pairs, with one row of the board on each line. */
export function isKeyOfNames({ items, breaks }: Run, first: number, end: number): boolean {
  const length = end - first;
  const cols = breaks.subarray(first + 1, end).findIndex((strength) => strength > 0) + 1;
  if (cols < 3 || length % cols !== 0 || length > LARGEST_KEY) return false;
  const numbers = items.x.slice(first, end).map((x, at) => x * length + items.y[first + at]);
  return isKey({ board: { cols, rows: length / cols }, numbers });
}
