import { area, type Board } from '../core/board.ts';

/** Each square's visit number, from 1; 0 if it is not on the path. */
export function visitNumbers(board: Board, path: ArrayLike<number>): Int32Array {
  const visits = new Int32Array(area(board));
  for (let index = 0; index < path.length; index++) visits[path[index]] = index + 1;
  return visits;
}

/** The visit numbers as the board is seen, a rank at a time so that a huge one can be streamed. */
export function* matrixLines(board: Board, path: ArrayLike<number>): Generator<string, void> {
  const visits = visitNumbers(board, path);
  const width = String(area(board)).length;
  for (let first = 0; first < visits.length; first += board.cols) {
    const rank = visits.subarray(first, first + board.cols);
    yield Array.from(rank, (visit) => String(visit).padStart(width)).join(' ');
  }
}
