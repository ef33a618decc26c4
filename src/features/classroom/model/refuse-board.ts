import { allSquares, area, type Board, boardName } from '../../../core/board.ts';
import { obstacleToTour } from '../../../core/existence.ts';
import { InputError } from '../../../core/input-error.ts';
import { counted } from '../../../text/words.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';

/** Refuses a board that has no tour, or whose tours are shorter than an exercise of `moves`. */
export function requireTour(board: Board, moves: number): void {
  if (allSquares(board).every((start) => obstacleToTour(board, start, false))) {
    const reason = whyImpossible({ board, start: 0, closed: false });
    throw new InputError('board', `this exercise needs a tour. ${reason} Use 5×5 or larger.`);
  }
  const length = area(board) - 1;
  if (length === 0 || (Number.isFinite(moves) && moves > length)) {
    throw new InputError(
      'board',
      `a tour of ${boardName(board)} has only ${counted(length, 'move')}. Use a larger board, or fewer moves.`,
    );
  }
}

/** For a search that found nothing, which proves nothing. */
export function noneFound(board: Board, wanted: string, remedy: string): InputError {
  return new InputError(
    'board',
    `the search of ${boardName(board)} for ${wanted} gave up. ${remedy}`,
  );
}
