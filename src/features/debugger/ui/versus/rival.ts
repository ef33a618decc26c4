import {
  DEFAULT_METHOD,
  forcedCount,
  type Problem,
  type ProblemFields,
} from '../../../../core/problem.ts';
import { printProblem } from '../../../../methods/problems.ts';
import { joinAddress } from '../../../../platform/address/address-bar.ts';

export const SIDES = ['left', 'right'] as const;

/** The board and the start once, and then each side's own fields under its name. */
export function sideFields(sides: readonly ProblemFields[]): Record<string, string> {
  const [{ board = '', start = '' }] = sides;
  const own = sides.flatMap(({ board: _board, start: _start, ...fields }, side) =>
    Object.entries({ method: DEFAULT_METHOD, ...fields }).map(([field, text]) => [
      `${SIDES[side]}.${field}`,
      text,
    ]),
  );
  return { board, start, ...Object.fromEntries(own) };
}

/** The address that sets a problem beside its most natural rival. */
export function rivalAddress(problem: Problem): string {
  const fields = printProblem(problem);
  return joinAddress('versus', sideFields([fields, rivalOf(problem, fields)]));
}

function rivalOf(problem: Problem, fields: ProblemFields): ProblemFields {
  const { force: _force, ...unforced } = fields;
  if (forcedCount(problem) > 0) return unforced;
  const { tie, ...byMoveOrder } = fields;
  if (tie) return byMoveOrder;
  if (problem.method === DEFAULT_METHOD) return { ...fields, method: 'plain' };
  return fields.closed ? { closed: fields.closed } : {};
}
