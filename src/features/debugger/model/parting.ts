import type { Problem } from '../../../core/problem.ts';
import type { Job } from '../../../core/run.ts';
import type { Moment } from '../../../methods/method.ts';
import { isSameProblem } from '../../../methods/problems.ts';
import { methodOf } from '../../../methods/registry.ts';
import { LEG_STEPS } from '../../../timeline/explore.ts';
import type { Both } from './pair-tape.ts';

const STEPS_BETWEEN_PAUSES = 1 << 12;

/**
 * The two runs at the first step where their states, choices or knights differ. Null if they are
 * the same to the end, or to `limit`.
 */
export function* findParting(problems: Both<Problem>, limit: number): Job<Both<Moment> | null> {
  if (isSameProblem(...problems)) return null;
  const searches = problems.every((problem) => methodOf(problem).searches);
  const alikeTo = searches ? yield* stepsAlike(problems, limit) : 0;
  let left: Moment | null = yield* momentAt(problems[0], alikeTo);
  let right: Moment | null = yield* momentAt(problems[1], alikeTo);
  while (left && right && left.step <= limit) {
    if (outline(left) !== outline(right)) return [left, right];
    yield left.step;
    left = left.next();
    right = right.next();
  }
  return null;
}

/**
 * Two searches may agree for millions of steps, so the fast drivers go first. Every step is
 * compared: runs that try the same dead ends in another order meet again, counters and all.
 */
function* stepsAlike(problems: Both<Problem>, limit: number): Job<number> {
  const [left, right] = problems.map((problem) => methodOf(problem).runner(problem));
  while (left.step < limit && !left.ending && !right.ending) {
    if (left.knight !== right.knight || left.deadEnds !== right.deadEnds) break;
    left.runTo(left.step + 1);
    right.runTo(left.step);
    if (left.step % STEPS_BETWEEN_PAUSES === 0) yield left.step;
  }
  // A runner shows a choice only in the move that follows it.
  return Math.max(0, left.step - 1);
}

function* momentAt(problem: Problem, step: number): Job<Moment> {
  const method = methodOf(problem);
  const runner = method.runner(problem);
  while (runner.step < step) {
    runner.runTo(Math.min(step, runner.step + LEG_STEPS));
    yield step;
  }
  return method.momentAt(problem, runner.save());
}

function outline(moment: Moment): string {
  return [moment.state, moment.knight, moment.depth, moment.details().chosen].join();
}
