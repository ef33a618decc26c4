import { area, type Board, type Square } from '../../../core/board.ts';
import { neighbours } from '../../../core/moves.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import { mention, type Phrase, glue } from '../../../methods/narration.ts';
import { Finisher } from '../../../solvers/finishing.ts';

/** Whether a partial path can still be finished. Only `no` is a proof that it cannot. */
export interface Outlook {
  readonly answer: 'yes' | 'no' | 'unsettled';
  readonly phrase: Phrase;
}

/** The search recurses once a square. */
const LARGEST_SEARCHED_AREA = 2500;
/** Each position costs a look at every square. This is some hundredths of a second. */
const LOOKS_PER_TRY = 400_000;
const TRIES = 4;

export function openMoves(board: Board, path: Int32Array): Square[] {
  return neighbours(board, path[path.length - 1]).filter((square) => !path.includes(square));
}

export function outlookOf(board: Board, path: Int32Array, searches: boolean): Outlook {
  const impossible = whyImpossible({ board, start: path[0], closed: false });
  if (impossible) return no([impossible]);
  if (openMoves(board, path).length === 0) {
    return no(glue`The knight has no move from ${mention(path[path.length - 1], 'failed')}.`);
  }
  if (!searches || area(board) > LARGEST_SEARCHED_AREA) {
    const why = searches ? 'the board is too large' : 'the text has too many paths';
    return {
      answer: 'unsettled',
      phrase: glue`Whether it can be finished is not settled: ${why} to search.`,
    };
  }
  const finisher = new Finisher(board);
  const budget = Math.max(LOOKS_PER_TRY / area(board), area(board));
  for (let seed = 0; seed < TRIES; seed++) {
    const result = finisher.finish([...path], budget, seed);
    if (result.kind === 'found') {
      const next = mention(result.tour[path.length], 'chosen');
      return { answer: 'yes', phrase: glue`It can still be finished, going on to ${next}.` };
    }
    if (result.kind === 'gaveUp') continue;
    const { flaw } = result;
    return no(
      flaw?.kind === 'cutOff'
        ? glue`${mention(flaw.squares[0], 'failed')} is cut off from the other unvisited squares.`
        : glue`A search proved that every way on fails.`,
    );
  }
  return {
    answer: 'unsettled',
    phrase: glue`Whether it can be finished is not settled: a short search gave up without finding a tour or ruling one out.`,
  };
}

function no(why: Phrase): Outlook {
  return { answer: 'no', phrase: glue`It cannot be finished. ${why}` };
}
