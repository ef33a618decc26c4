import { area, type Board, type Square } from '../../../core/board.ts';
import { obstacleToTour } from '../../../core/existence.ts';
import { neighbours } from '../../../core/moves.ts';
import { Finisher } from '../../../solvers/finishing.ts';

/** Whether a partial path can still be finished. Only `no` is a proof that it cannot. */
export type Outlook =
  | { readonly answer: 'yes'; readonly why: 'found'; readonly square: Square }
  | { readonly answer: 'no'; readonly why: 'deadEnd' | 'cutOff'; readonly square: Square }
  | { readonly answer: 'no'; readonly why: 'impossible' | 'exhausted' }
  | { readonly answer: 'unsettled'; readonly why: 'gaveUp' | 'tooLarge' | 'tooMany' };

/** The search recurses once a square. */
const LARGEST_SEARCHED_AREA = 2500;
/** Each position costs a look at every square. This is some hundredths of a second. */
const LOOKS_PER_TRY = 400_000;
const TRIES = 4;

export function openMoves(board: Board, path: Int32Array): Square[] {
  return neighbours(board, path[path.length - 1]).filter((square) => !path.includes(square));
}

export function outlookOf(board: Board, path: Int32Array, searches: boolean): Outlook {
  if (obstacleToTour(board, path[0], false)) return { answer: 'no', why: 'impossible' };
  if (openMoves(board, path).length === 0)
    return { answer: 'no', why: 'deadEnd', square: path[path.length - 1] };
  if (!searches) return { answer: 'unsettled', why: 'tooMany' };
  if (area(board) > LARGEST_SEARCHED_AREA) return { answer: 'unsettled', why: 'tooLarge' };
  const finisher = new Finisher(board);
  const budget = Math.max(LOOKS_PER_TRY / area(board), area(board));
  for (let seed = 0; seed < TRIES; seed++) {
    const result = finisher.finish([...path], budget, seed);
    if (result.kind === 'found')
      return { answer: 'yes', why: 'found', square: result.tour[path.length] };
    if (result.kind === 'gaveUp') continue;
    const { flaw } = result;
    return flaw?.kind === 'cutOff'
      ? { answer: 'no', why: 'cutOff', square: flaw.squares[0] }
      : { answer: 'no', why: 'exhausted' };
  }
  return { answer: 'unsettled', why: 'gaveUp' };
}
