import { useEffect, useState } from 'react';
import { forcedCount, keepingForced } from '../../../core/problem.ts';
import type { MethodRun } from '../../../methods/method-run.ts';
import { exploreAhead } from '../../../platform/workers/explorer.ts';
import { Timeline } from '../../../timeline/timeline.ts';
import { timelineOf } from '../model/timelines.ts';

export interface Exploration {
  /** The run without the user's forced moves. It is `timeline` itself if there are none. */
  readonly original: Timeline<MethodRun>;
  readonly exploring: boolean;
  readonly setExploring: (exploring: boolean) => void;
}

/** Keeps workers exploring the run and its original, until they end or the user stops them. */
export function useExploration(timeline: Timeline<MethodRun>): Exploration {
  const [stopped, setStopped] = useState<Timeline<MethodRun> | null>(null);
  const [kept, keep] = useState(() => originalOf(timeline, null));
  const [keptFor, setKeptFor] = useState(timeline);
  let original = kept;
  if (keptFor !== timeline) {
    original = originalOf(timeline, kept);
    keep(original);
    setKeptFor(timeline);
  }

  const exploring = stopped !== timeline;
  const other = original === timeline ? null : original;
  useEffect(() => (exploring ? exploreAhead(timeline) : undefined), [timeline, exploring]);
  useEffect(() => (exploring && other ? exploreAhead(other) : undefined), [other, exploring]);
  return { original, exploring, setExploring: (on) => setStopped(on ? null : timeline) };
}

function originalOf(
  timeline: Timeline<MethodRun>,
  earlier: Timeline<MethodRun> | null,
): Timeline<MethodRun> {
  if (forcedCount(timeline.source.problem) === 0) return timeline;
  const problem = keepingForced(timeline.source.problem, 0);
  const original = timelineOf(problem, timeline.limit, earlier ?? undefined);
  if (original !== earlier) original.exploreOneLeg();
  return original;
}
