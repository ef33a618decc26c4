import type { Job, Stop } from '../core/run.ts';
import { BUCKET_STEPS, LEG_STEPS } from './explore.ts';
import type { Timeline } from './timeline.ts';

/** The first step after `from`, up to `bound`, on which one of the stops holds. */
export function* findNext(
  timeline: Timeline,
  from: number,
  stops: readonly Stop[],
  bound: number = Infinity,
): Job<number | null> {
  const last = Math.min(bound, timeline.limit);
  let cursor = from;
  while (cursor < last) {
    const bucket = Math.floor(cursor / BUCKET_STEPS);
    if (rulesOut(timeline, bucket, stops)) {
      cursor = (bucket + 1) * BUCKET_STEPS;
      if (bucket % 4096 === 0) yield cursor;
      continue;
    }
    const runner = yield* timeline.runnerAt(cursor);
    if (runner.ending) return null;
    if (runner.runTo(Math.min(last, cursor + LEG_STEPS), stops)) return runner.step;
    cursor = runner.step;
    yield cursor;
  }
  return null;
}

/** The last step before `from`, down to `bound`, on which one of the stops holds. */
export function* findPrevious(
  timeline: Timeline,
  from: number,
  stops: readonly Stop[],
  bound: number = 0,
): Job<number | null> {
  // The loop only runs forwards, so replay windows, latest first. Most hits are in the first.
  let window = BUCKET_STEPS;
  let end = from - 1;
  while (end >= bound) {
    const bucket = Math.floor(end / BUCKET_STEPS);
    if (rulesOut(timeline, bucket, stops)) {
      end = bucket * BUCKET_STEPS - 1;
      if (bucket % 4096 === 0) yield end;
      continue;
    }
    const start = Math.max(bound, end - (end % window));
    const runner = yield* timeline.runnerAt(start);
    let hit = runner.isAt(stops) ? runner.step : null;
    while (runner.runTo(end, stops)) hit = runner.step;
    if (hit !== null) return hit;
    end = start - 1;
    window = LEG_STEPS;
    yield start;
  }
  return null;
}

/** The depth profile lets a step over a million-move subtree skip nearly all of it. */
function rulesOut(timeline: Timeline, index: number, stops: readonly Stop[]): boolean {
  const bucket = timeline.bucket(index);
  if (!bucket) return false;
  return stops.every((stop) => {
    if (stop.kind === 'depthAtMost') return stop.depth < bucket.shallowest;
    return stop.kind === 'depth' && (stop.depth < bucket.shallowest || stop.depth > bucket.deepest);
  });
}
