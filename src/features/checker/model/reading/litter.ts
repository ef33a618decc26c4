import type { Board, Square } from '../../../../core/board.ts';
import { neighbours } from '../../../../core/moves.ts';

/** A board this large that is littered has numbers enough to be known without this test. */
const LARGEST_AREA = 10_000;
/** A chessboard's table of distances from the start is a tree too, but goes no higher than this. */
const FARTHEST = 6;
const MOST_RATING = 8;
/** Fewer numbers may keep to their colours by chance. */
const FEWEST_SCATTERED = 8;

/**
 * A search that never clears a square leaves a tree of paths from one start: numbers repeat, but each
 * colour holds only odd or only even ones. This counts the squares that are a knight's move from the
 * number before theirs, and is 0 for any other kind of board.
 */
export function litterLinks(board: Board, numbers: Int32Array): number {
  if (numbers.length > LARGEST_AREA) return 0;
  const start = [0, 1]
    .map((first) => numbers.indexOf(first))
    .find((square) => square >= 0 && numbers.lastIndexOf(numbers[square]) === square);
  if (start === undefined) return 0;
  if (!keepsToColours(board, numbers, start)) return 0;
  const filled = numbers.filter((number) => number > 0);
  const distinct = new Set(filled).size;
  if (distinct === filled.length || distinct <= FARTHEST) return 0;
  const links = numbers.filter(
    (number, square) =>
      number > 0 && neighbours(board, square).some((from) => numbers[from] === number - 1),
  ).length;
  return links >= Math.max(6, filled.length / 3) ? links : 0;
}

/** Each move changes colour, so the numbers that a search writes are odd on one colour only. */
export function keepsToColours(board: Board, numbers: Int32Array, first: Square): boolean {
  const parity = (square: Square): number =>
    (numbers[square] + (square % board.cols) + Math.floor(square / board.cols)) % 2;
  return numbers.every((number, square) => number <= 0 || parity(square) === parity(first));
}

/** A search that clears the wrong squares leaves scattered numbers, with hardly a move between them. */
export function isScattered(board: Board, numbers: Int32Array): boolean {
  if (numbers.length > LARGEST_AREA) return false;
  const filled = numbers.filter((number) => number > 0);
  const most = Math.max(...filled);
  return (
    filled.length >= FEWEST_SCATTERED &&
    filled.length < numbers.length &&
    most > MOST_RATING &&
    most <= numbers.length &&
    keepsToColours(board, numbers, numbers.indexOf(most))
  );
}
