import { colOf, rowOf, squareName } from '../../core/board.ts';
import { DOWN, RIGHT } from '../../core/moves.ts';
import { DEFAULT_TIE, type Problem } from '../../core/problem.ts';
import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import { say } from '../../text/say.ts';
import { TIE_WORDS } from './tie-words.ts';

/** What the Python and C++ programs both need to know of a problem. */
export interface ProgramFacts {
  /** False for a method that they do not cover. */
  readonly covered: boolean;
  readonly heading: string;
  readonly rates: boolean;
  readonly start: string;
  readonly startName: string;
  /** "right, down" for each move, in order, in two halves so that the lines stay short. */
  readonly moves: readonly (readonly string[])[];
  /** What to print when there is no tour, as a string literal. */
  readonly failure: string;
  readonly failureLine: 'exhausted' | 'stuck';
  readonly notShown: readonly string[];
}

export function programFacts(problem: Problem): ProgramFacts {
  const { board, start, tie, backtrack } = problem;
  const { rates, draws } = searchOptionsOf(problem);
  const moves = problem.order.map((code) => `${RIGHT[code]}, ${DOWN[code]}`);
  const omissions: [applies: boolean, setting: string][] = [
    [draws, say({ defaultMessage: 'the random method' })],
    [
      tie !== DEFAULT_TIE,
      say({ defaultMessage: 'the tie rule “{tie}”' }, { tie: TIE_WORDS[tie].title }),
    ],
    [problem.prune, say({ defaultMessage: 'pruning' })],
    [problem.path.length > 1, say({ defaultMessage: 'the supplied path' })],
    [problem.force.length > 0, say({ defaultMessage: 'the forced choices' })],
  ];
  return {
    covered: !draws,
    heading: say(
      {
        defaultMessage:
          "Knight''s tour of {size}, by {rates, select, true {Warnsdorff''s rule} other {plain search}}.",
      },
      { size: `${board.cols}x${board.rows}`, rates },
    ),
    rates,
    start: `${colOf(board, start)}, ${rowOf(board, start)}`,
    startName: squareName(board, start),
    moves: [moves.slice(0, 4), moves.slice(4)],
    failure: JSON.stringify(
      backtrack
        ? say({ defaultMessage: 'No tour exists from this start.' })
        : say({ defaultMessage: 'Stuck.' }),
    ),
    failureLine: backtrack ? 'exhausted' : 'stuck',
    notShown: omissions.filter(([applies]) => applies).map(([, setting]) => setting),
  };
}
