import type { Problem } from '../../../core/problem.ts';
import { type MethodRun, runOf } from '../../../methods/method-run.ts';
import { isSameProblem } from '../../../methods/problems.ts';
import { Timeline } from '../../../timeline/timeline.ts';

/** The timeline of this problem. One that is known already saves exploring its run afresh. */
export function timelineOf(
  problem: Problem,
  limit: number,
  known?: Timeline<MethodRun>,
): Timeline<MethodRun> {
  const isSame = known?.limit === limit && isSameProblem(known.source.problem, problem);
  return isSame ? known : new Timeline(runOf(problem), limit);
}
