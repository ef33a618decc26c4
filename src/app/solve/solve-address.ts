import { attempt, InputError } from '../../core/input-error.ts';
import { LIMITS } from '../../core/limits.ts';
import {
  parseProblem,
  printProblem,
  type Problem,
  type ProblemFields,
} from '../../core/problem.ts';
import { quoted } from '../../core/words.ts';

const FIELDS: readonly string[] = ['board', 'start', 'closed'];

/** The board, start and closure of a problem, which is all that the page asks. Throws an InputError. */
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

export function readSolveAddress(hash: string): Problem | InputError {
  const query = hash.split('?').at(1) ?? '';
  const fields = Object.fromEntries(new URLSearchParams(query.replaceAll('&amp;', '&')));
  const unknown = Object.keys(fields).find((field) => !FIELDS.includes(field));
  if (unknown === undefined) return attempt(() => parseGoal(fields));
  return new InputError(
    'address',
    `${quoted(unknown)} is no setting of this page. Use board, start and closed.`,
  );
}
