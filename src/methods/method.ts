import type { Square } from '../core/board.ts';
import type { Override } from '../core/overrides.ts';
import type { Problem } from '../core/problem.ts';
import type { Checkpoint, Counters, Ending, Runner } from '../core/run.ts';
import type { Listing } from './listing.ts';
import type { Narration } from './narration.ts';
import type { Scene, StackFrame } from './scene.ts';
import type { Statechart } from './statechart.ts';

/** What the debugger, the timeline and `trace` know of a method. */
export interface Method {
  readonly title: string;
  readonly chart: Statechart;
  /** Every id that a line of its listings can have. */
  readonly lineIds: readonly string[];
  /** The fast driver, at step 0. */
  runner(problem: Problem): Runner;
  /** Hands a runner's position to the machine. */
  momentAt(problem: Problem, checkpoint: Checkpoint): Moment;
  listings(problem: Problem): readonly Listing[];
}

/** One step of a run, as the method's machine holds it. It never changes. */
export interface Moment extends Counters {
  readonly problem: Problem;
  readonly step: number;
  readonly state: string;
  /** The state one step earlier; null at step 0. */
  readonly previousState: string | null;
  readonly ending: Ending | null;
  readonly knight: Square;
  readonly depth: number;
  /** The id of the current line of code. */
  readonly line: string;
  /** Has the machine take one transition. Null after an ending. */
  next(): Moment | null;
  save(): Checkpoint;
  scene(): Scene;
  narration(): Narration;
  variables(): readonly (readonly [name: string, value: string])[];
  /** The frames at these depths, inclusive, shallowest first. */
  frames(from: number, to: number): readonly StackFrame[];
  /** The moment at which the call at this depth made the choice that it now waits on. */
  asSeenFrom(depth: number): Moment;
  /** The squares that could be chosen instead at this step. */
  alternatives(): readonly Square[];
  /** The override that takes one of the alternatives. */
  overrideTo(square: Square): Override;
  /** The method's own fields of a `trace` record. */
  details(): TraceDetails;
}

export interface TraceDetails extends Counters {
  readonly square: string;
  readonly depth: number;
  readonly candidates?: readonly { code: number; square: string; rating: number }[];
  readonly chosen?: string;
}
