import { boardName, colOf, rowOf, squareName } from '../../core/board.ts';
import { DOWN, RIGHT } from '../../core/moves.ts';
import { DEFAULT_TIE, type Problem } from '../../core/problem.ts';
import { searchOptionsOf } from '../../solvers/search/search-options.ts';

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
  readonly failure: string;
  readonly failureLine: 'exhausted' | 'stuck';
  readonly notShown: readonly string[];
}

export function programFacts(problem: Problem): ProgramFacts {
  const { board, start, tie, backtrack } = problem;
  const { rates, draws } = searchOptionsOf(problem);
  const moves = problem.order.map((code) => `${RIGHT[code]}, ${DOWN[code]}`);
  const omissions: [applies: boolean, setting: string][] = [
    [draws, 'the random method'],
    [tie !== DEFAULT_TIE, `the tie rule “${tie}”`],
    [problem.prune, 'pruning'],
    [problem.path.length > 1, 'the supplied path'],
    [problem.force.length > 0, 'the forced choices'],
  ];
  return {
    covered: !draws,
    heading: `Knight's tour of ${boardName(board).replace('×', 'x')}, by ${rates ? "Warnsdorff's rule" : 'plain search'}.`,
    rates,
    start: `${colOf(board, start)}, ${rowOf(board, start)}`,
    startName: squareName(board, start),
    moves: [moves.slice(0, 4), moves.slice(4)],
    failure: backtrack ? 'No tour exists from this start.' : 'Stuck.',
    failureLine: backtrack ? 'exhausted' : 'stuck',
    notShown: omissions.filter(([applies]) => applies).map(([, setting]) => setting),
  };
}
