import type { Problem } from '../../core/problem.ts';
import type { Checkpoint } from '../../core/run.ts';
import { methodOf } from '../../methods/registry.ts';
import { explore, type Leg } from '../../timeline/explore.ts';

interface ExploreRequest {
  readonly problem: Problem;
  readonly from: Checkpoint;
  readonly limit: number;
}

export function exploreLegs({ problem, from, limit }: ExploreRequest): Generator<Leg, void> {
  return explore(methodOf(problem).runner(problem), from, limit);
}
