import { boardName, colOf, rowOf, squareName } from '../../core/board.ts';
import { DOWN, RIGHT } from '../../core/moves.ts';
import { METHOD_OPTIONS } from '../../core/method-options.ts';
import type { Problem } from '../../core/problem.ts';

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
  const { board, start, method, tie, backtrack } = problem;
  const { rates } = METHOD_OPTIONS[method];
  const moves = problem.order.map((code) => `${RIGHT[code]}, ${DOWN[code]}`);
  const omissions: [applies: boolean, setting: string][] = [
    [method === 'random', 'the random method'],
    [tie !== 'order', `the tie rule “${tie}”`],
    [problem.prune, 'pruning'],
    [problem.path.length > 1, 'the supplied path'],
    [problem.force.length > 0, 'the forced choices'],
  ];
  return {
    covered: method !== 'random',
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
