import { methodOf } from '../../methods/registry.ts';
import { explore, type Leg } from '../../timeline/explore.ts';
import type { ExploreRequest } from './explorer.ts';

const BATCH_MS = 50;

// The page cancels by terminating the worker, so this loop need never yield.
addEventListener('message', ({ data }: MessageEvent<ExploreRequest>) => {
  const runner = methodOf(data.problem).runner(data.problem);
  let batch: Leg[] = [];
  let due = performance.now() + BATCH_MS;
  for (const leg of explore(runner, data.from, data.limit)) {
    batch.push(leg);
    if (leg.outcome === null && performance.now() < due) continue;
    postMessage(batch);
    batch = [];
    due = performance.now() + BATCH_MS;
  }
});
