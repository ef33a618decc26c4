import type { Problem } from '../core/problem.ts';
import type { Checkpoint, Runner } from '../core/run.ts';
import type { Method, Moment } from './method.ts';
import { methodOf } from './registry.ts';

/** One problem's run by its method, in the form that a timeline is handed. */
export interface MethodRun extends Pick<Method, 'moveStates' | 'deadEndStates'> {
  readonly problem: Problem;
  readonly method: Method;
  runner(): Runner;
  momentAt(checkpoint: Checkpoint): Moment;
}

export function runOf(problem: Problem): MethodRun {
  const method = methodOf(problem);
  return {
    problem,
    method,
    moveStates: method.moveStates,
    deadEndStates: method.deadEndStates,
    runner: () => method.runner(problem),
    momentAt: (checkpoint) => method.momentAt(problem, checkpoint),
  };
}
