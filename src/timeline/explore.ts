import type { Checkpoint, Outcome, OverrideMeeting, Runner } from '../core/run.ts';
import { changeBetween, type CheckpointChange } from './checkpoint-store.ts';

/** The steps between checkpoints: about a millisecond of replay. */
export const LEG_STEPS = 1 << 17;
/** The steps summed up by one entry of a leg's profile. */
export const BUCKET_STEPS = 1 << 11;

/** What exploring one more stretch of a run adds to its timeline. */
export interface Leg {
  readonly from: number;
  readonly checkpoint: CheckpointChange;
  /** Three numbers a bucket: its least depth, its greatest depth and its dead ends. */
  readonly profile: Int32Array;
  readonly meetings: readonly OverrideMeeting[];
  readonly outcome: Outcome | null;
}

/** Explores from a checkpoint to the end of the run. A worker or the page can host it. */
export function* explore(runner: Runner, from: Checkpoint, limit: number): Generator<Leg, void> {
  runner.restore(from);
  let last = from;
  let outcome: Outcome | null = null;
  while (outcome === null) {
    const profile: number[] = [];
    const meetings: OverrideMeeting[] = [];
    while (outcome === null && runner.step < last.step + LEG_STEPS) {
      const { deadEnds } = runner;
      runner.runTo(Math.min(runner.step + BUCKET_STEPS, limit));
      const stretch = runner.takeStretch();
      profile.push(stretch.shallowest, stretch.deepest, runner.deadEnds - deadEnds);
      meetings.push(...stretch.meetings);
      outcome = runner.ending ?? (runner.step >= limit ? 'gaveUp' : null);
    }
    const saved = runner.save();
    const checkpoint = changeBetween(last.stack, saved);
    yield { from: last.step, checkpoint, profile: Int32Array.from(profile), meetings, outcome };
    last = saved;
  }
}
