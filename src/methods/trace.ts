import { parseWhole } from '../core/fields.ts';
import { InputError } from '../core/input-error.ts';
import type { Problem } from '../core/problem.ts';
import { message } from '../text/say.ts';
import type { Moment, TraceDetails } from './method.ts';
import { narrationText } from './narration.ts';
import { methodOf } from './registry.ts';

export interface TraceRecord extends TraceDetails {
  readonly step: number;
  readonly state: string;
  readonly text: string;
}

/** The steps asked for, cut off at the step limit. */
export function parseStepRange(
  request: { readonly from?: number | string; readonly to?: number | string },
  maxSteps: number,
): { from: number; to: number } {
  const from = parseWhole('from', request.from ?? 0, 0, Infinity);
  if (request.to === undefined) return { from, to: maxSteps };
  const to = parseWhole('to', request.to, 0, Infinity);
  if (to < from)
    throw new InputError(
      'to',
      message(
        {
          defaultMessage:
            'The last step, {to, number}, comes before the first step, {from, number}. Swap the two numbers.',
        },
        { to, from },
      ),
    );
  return { from, to: Math.min(to, maxSteps) };
}

/** Steps `from` to `to` inclusive. The loop runs to the first, and the machine takes the rest. */
export function* momentsOf(problem: Problem, from: number, to: number): Generator<Moment, void> {
  const method = methodOf(problem);
  const runner = method.runner(problem);
  runner.runTo(Math.min(from, to));
  if (runner.step < from) return;
  let moment: Moment | null = method.momentAt(problem, runner.save());
  while (moment) {
    yield moment;
    moment = moment.step < to ? moment.next() : null;
  }
}

export function traceRecord(moment: Moment): TraceRecord {
  const { step, state, problem } = moment;
  return {
    step,
    state,
    ...moment.details(),
    text: narrationText(problem.board, moment.narration()),
  };
}
