import type { Job } from '../../../core/run.ts';
import { methodOf } from '../../../methods/registry.ts';
import { type Batch, isOneGreedyPass, runOut, runTrial, runTrials, type Trial } from './trials.ts';

export interface TimedTrials {
  readonly trials: readonly Trial[];
  /** For all of them together. */
  readonly ms: number;
}

/** A browser's clock ticks every 0.1 ms or so, and a small tour takes less than that. */
const SHORTEST_MS = 1;
/** Anything shorter could be mostly a pause of the engine's, so it is the best of three. */
const STEADY_MS = 20;
const ROUNDS = 3;
/** Code that the engine has not yet compiled is many times slower. */
const WARM_UP_MS = 40;
const warmed = new Set<string>();

/** Every search is timed on the debugger's loop, so that no tie rule gains by a loop of its own. */
export function* timeTrials(batch: Batch): Job<TimedTrials> {
  const { problem, starts } = batch;
  const kind = `${problem.method} ${problem.tie}`;
  if (!warmed.has(kind)) yield* msARun(batch, WARM_UP_MS, 1);
  warmed.add(kind);

  // One greedy pass takes as long as another, so a few can stand for them all.
  const passesAreAlike = isOneGreedyPass(problem);
  const needsRerun = passesAreAlike || !methodOf(problem).searches;
  const [trials, ms] = yield* clocked(needsRerun ? runTrials(batch) : searches(batch));
  if (!needsRerun && ms >= STEADY_MS) return { trials, ms };
  const atATime = passesAreAlike ? 1 : starts.length;
  let each = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    each = Math.min(each, yield* msARun(batch, SHORTEST_MS, atATime));
    if (each * atATime >= STEADY_MS) break;
  }
  return { trials, ms: each * starts.length };
}

function* searches({ problem, starts, maxSteps }: Batch): Job<Trial[]> {
  const trials: Trial[] = [];
  for (const start of starts) trials.push(yield* runTrial({ ...problem, start }, maxSteps));
  return trials;
}

/** Goes round the starts, this many at a time, until the time is up. */
function* msARun(batch: Batch, leastMs: number, atATime: number): Job<number> {
  let runs = 0;
  let total = 0;
  while (total < leastMs) {
    const [, ms] = yield* clocked(bareRuns(batch, runs, atATime));
    total += ms;
    yield (runs += atATime);
  }
  return total / runs;
}

function* bareRuns({ problem, starts, maxSteps }: Batch, first: number, count: number): Job<void> {
  const method = methodOf(problem);
  for (let index = first; index < first + count; index++) {
    const run = { ...problem, start: starts[index % starts.length] };
    const runner = method.runner(run);
    yield* runOut(method, runner, maxSteps);
    // `divide` puts off building its path until it is asked for.
    if (!method.searches) runner.path();
  }
}

/** The clock stops while the job is paused. */
function* clocked<Result>(job: Job<Result>): Job<[Result, number]> {
  for (let ms = 0; ;) {
    const began = performance.now();
    const slice = job.next();
    ms += performance.now() - began;
    if (slice.done) return [slice.value, ms];
    yield slice.value;
  }
}
