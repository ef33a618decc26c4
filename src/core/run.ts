import type { Square } from './board.ts';

/** How a run ends. Only `exhausted`, by search, and `impossible`, by rule, prove that no tour exists. */
export const OUTCOMES = ['solved', 'stuck', 'exhausted', 'impossible', 'gaveUp'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The outcome of a run that ended by itself, and not at a step limit. */
export type Ending = Outcome;

export interface Counters {
  readonly moves: number;
  readonly backtracks: number;
  readonly deadEnds: number;
}

/** One step of a run, packed. It is the only form in which a position crosses threads. */
export interface Checkpoint {
  readonly step: number;
  readonly registers: readonly number[];
  /** Oldest first, so that neighbouring checkpoints share a long beginning. */
  readonly stack: Int32Array;
}

export type Breakpoint =
  | { readonly kind: 'state'; readonly state: string }
  | { readonly kind: 'line'; readonly line: string }
  | { readonly kind: 'entered'; readonly square: Square }
  | { readonly kind: 'undone'; readonly square: Square }
  | { readonly kind: 'depth'; readonly depth: number }
  | { readonly kind: 'tie' };

/** Something that a runner can stop on. */
export type Stop = Breakpoint | { readonly kind: 'depthAtMost'; readonly depth: number };

/** The run came to the position of the override with this index in `problem.force` or `problem.decisions`. */
export interface OverrideMeeting {
  readonly index: number;
  readonly step: number;
  /** False if what it asks for was not on offer there. */
  readonly taken: boolean;
}

/** What a runner has passed through since it was last asked. */
export interface Stretch {
  readonly shallowest: number;
  readonly deepest: number;
  readonly meetings: readonly OverrideMeeting[];
}

/** A method's fast driver: it has no views and no machine, and can stop on any step. */
export interface Runner extends Counters {
  readonly step: number;
  readonly depth: number;
  readonly knight: Square;
  readonly ending: Ending | null;
  /** Runs on to this step, the ending or one of the stops. True if it was one of the stops. */
  runTo(step: number, stops?: readonly Stop[]): boolean;
  isAt(stops: readonly Stop[]): boolean;
  takeStretch(): Stretch;
  path(): Int32Array;
  save(): Checkpoint;
  restore(checkpoint: Checkpoint): void;
}

/** Long work that pauses often, yielding the step that it has reached, so that a host can slice it. */
export type Job<Result> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}
