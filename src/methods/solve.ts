import { area, squareName } from '../core/board.ts';
import { isKnightMove } from '../core/moves.ts';
import type { Problem } from '../core/problem.ts';
import type { Counters, Outcome, Runner } from '../core/run.ts';
import { counted, formatNumber } from '../text/words.ts';
import { whyImpossible } from './impossibility.ts';
import { phraseText } from './narration.ts';
import { overrideFates } from './override-fates.ts';
import { type MethodName, methodNameOf, methodOf, METHODS } from './registry.ts';

export interface SolveStats extends Counters {
  readonly cols: number;
  readonly rows: number;
  readonly start: string;
  /** The method that was used; `auto` only if the problem was refused before any was. */
  readonly method: MethodName | 'auto';
  readonly outcome: Outcome;
  /** Whether the path is a closed tour, asked for or not. */
  readonly closed: boolean;
  readonly steps: number;
  /** Why there is no tour; absent if there is one. */
  readonly reason?: string;
  /** The overrides that had no effect, each with the cause; absent if there are none. */
  readonly skipped?: readonly string[];
}

export interface Solution {
  readonly stats: SolveStats;
  /** The path at the last step, kept packed because it can be 25 million squares long. */
  readonly path: Int32Array;
}

export function solveProblem(problem: Problem, maxSteps: number): Solution {
  const { board, start } = problem;
  const method = methodNameOf(problem);
  const runner = METHODS[method].runner(problem);
  runner.runTo(maxSteps);
  const { step, moves, backtracks, deadEnds } = runner;
  const outcome = runner.ending ?? 'gaveUp';
  const skipped = overrideFates(problem, runner.takeStretch().meetings, true)
    .filter(({ kind }) => kind === 'skipped')
    .map(({ text }) => text);
  const path = runner.path();
  const stats: SolveStats = {
    ...board,
    start: squareName(board, start),
    method,
    outcome,
    closed: runner.depth === area(board) && isKnightMove(board, runner.knight, path[0]),
    steps: step,
    moves,
    backtracks,
    deadEnds,
    ...(outcome !== 'solved' && { reason: whyNoTour(problem, runner) }),
    ...(skipped.length > 0 && { skipped }),
  };
  return { stats, path };
}

function whyNoTour(problem: Problem, runner: Runner): string {
  const { ending, step, depth, knight } = runner;
  const { board, start, closed } = problem;
  const tour = closed ? 'closed tour' : 'tour';
  const impossible = whyImpossible(problem);
  if (ending !== null && !methodOf(problem).searches) {
    return phraseText(board, methodOf(problem).momentAt(problem, runner.save()).narration().phrase);
  }
  if (ending === 'exhausted') {
    const proof = `Every path from ${squareName(board, start)} failed, which proves that no ${tour} starts there.`;
    return impossible === null ? proof : `${proof} ${impossible}`;
  }
  const event =
    ending === 'stuck'
      ? `Stuck on ${squareName(board, knight)} after ${formatNumber(depth)} of ${counted(area(board), 'square')}, with backtracking off.`
      : `Gave up at the limit of ${counted(step, 'step')}.`;
  return `${event} ${impossible ?? `A ${tour} from ${squareName(board, start)} does exist.`}`;
}
