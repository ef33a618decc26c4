import { squareName } from './core/board.ts';
import { parseWhole } from './core/fields.ts';
import { InputError } from './core/input-error.ts';
import { LIMITS } from './core/limits.ts';
import { parseProblem, PROBLEM_FIELDS, type ProblemRequest } from './core/problem.ts';
import { listed, quoted } from './core/words.ts';
import { solveRequest } from './methods/auto.ts';
import type { SolveStats } from './methods/solve.ts';
import { momentsOf, parseStepRange, traceRecord, type TraceRecord } from './methods/trace.ts';

export { colliniMachine } from '../machines/collini.ts';
export { divideMachine } from '../machines/divide.ts';
export { eulerMachine } from '../machines/euler.ts';
export { rogetMachine } from '../machines/roget.ts';
export { searchMachine } from '../machines/search.ts';
export { vandermondeMachine } from '../machines/vandermonde.ts';
export { InputError };
export type { ProblemRequest, TraceRecord };

export interface SolveRequest extends ProblemRequest {
  /** The run gives up at this step. The default is 200,000,000. */
  readonly maxSteps?: number;
}

export interface SolveResult extends SolveStats {
  /** The path at the last step, as square names. */
  readonly path: string[];
}

export interface TraceRequest extends SolveRequest {
  readonly from?: number;
  readonly to?: number;
}

/** Runs a method, by default `auto`, to its end. Throws an InputError for a bad request. */
export function solve(request: SolveRequest = {}): SolveResult {
  const { stats, path } = solveRequest(checked(request, ['maxSteps']), stepLimitOf(request));
  return { ...stats, path: Array.from(path, (square) => squareName(stats, square)) };
}

/** The steps `from` to `to` inclusive, each made when it is asked for. */
export function trace(request: TraceRequest = {}): Generator<TraceRecord, void> {
  // Checked out here, so that a bad request throws at once and not at the first step.
  const problem = parseProblem(checked(request, ['maxSteps', 'from', 'to']));
  const { from, to } = parseStepRange(request, stepLimitOf(request));
  return (function* records(): Generator<TraceRecord, void> {
    for (const moment of momentsOf(problem, from, to)) yield traceRecord(moment);
  })();
}

function stepLimitOf({ maxSteps }: SolveRequest): number {
  return parseWhole('maxSteps', maxSteps ?? LIMITS.commandSteps, 0, Infinity);
}

function checked(request: ProblemRequest, extraFields: readonly string[]): ProblemRequest {
  if (typeof request !== 'object' || request === null) {
    throw new InputError('request', 'it is not an object. Pass one such as { cols: 8, rows: 8 }.');
  }
  const known = ['cols', 'rows', ...PROBLEM_FIELDS, ...extraFields];
  const unknown = Object.keys(request).find((field) => !known.includes(field));
  if (unknown === undefined) return request;
  throw new InputError('request', `${quoted(unknown)} is no option. Use ${listed(known, 'or')}.`);
}
