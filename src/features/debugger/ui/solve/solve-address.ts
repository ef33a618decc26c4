import { attempt, InputError } from '../../../../core/input-error.ts';
import { LIMITS } from '../../../../core/limits.ts';
import type { Problem, ProblemFields } from '../../../../core/problem.ts';
import { parseProblem, printProblem } from '../../../../methods/problems.ts';
import { splitAddress } from '../../../../platform/address/address-bar.ts';
import { fieldReader } from '../../../../platform/address/field-reader.ts';

const KNOWN_FIELDS: ReadonlySet<string> = new Set(['board', 'start', 'closed']);

/** The board, start and closure of a problem are all that the page asks. Throws an InputError. */
export function parseGoal({ board = '100x100', start, closed }: ProblemFields): Problem {
  return parseProblem({ board, start, closed }, LIMITS.finishedSide);
}

export function goalFields(problem: Problem): ProblemFields {
  const { board, start, closed } = printProblem(problem);
  return { board, start, ...(closed && { closed }) };
}

export function solveAddress(problem: Problem): string {
  return `#/solve?${new URLSearchParams(goalFields(problem))}`;
}

export function readSolveAddress(hash: string): { problem: Problem | null; errors: string[] } {
  const { fields } = splitAddress(hash);
  const problem = attempt(() => parseGoal(fields));
  if (problem instanceof InputError) return { problem: null, errors: [problem.message] };
  return { problem, errors: fieldReader(fields, KNOWN_FIELDS).errors };
}
