import type { Problem } from '../../core/problem.ts';
import type { Checkpoint } from '../../core/run.ts';
import type { MethodRun } from '../../methods/method-run.ts';
import type { Leg } from '../../timeline/explore.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { scheduler } from './scheduler.ts';

export interface ExploreRequest {
  readonly problem: Problem;
  readonly from: Checkpoint;
  readonly limit: number;
}

/** Explores the timeline to its end in the background, and returns the way to cancel. */
export function exploreAhead(timeline: Timeline<MethodRun>): () => void {
  if (timeline.outcome !== null) return () => {};
  let worker: Worker | null = null;
  let stopSlices: (() => void) | null = null;
  // Where a worker cannot start, the page explores between frames instead.
  const exploreHere = (): void => {
    stopSlices ??= scheduler.slice(timeline.runnerAt(Infinity), () => {});
  };
  try {
    worker = new Worker(new URL('./explorer.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', exploreHere);
    worker.addEventListener('message', ({ data }: MessageEvent<Leg[]>) => {
      for (const leg of data) timeline.add(leg);
      if (timeline.outcome !== null) worker?.terminate();
    });
    const {
      limit,
      source: { problem },
    } = timeline;
    worker.postMessage({ problem, limit, from: timeline.frontier() } satisfies ExploreRequest, []);
  } catch {
    exploreHere();
  }
  return () => {
    worker?.terminate();
    stopSlices?.();
  };
}
