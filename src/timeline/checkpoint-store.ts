import type { Checkpoint } from '../core/run.ts';

/** A checkpoint whose stack is told as a change to the one before. */
export interface CheckpointChange {
  readonly step: number;
  readonly registers: readonly number[];
  /** How many words of the earlier stack it keeps. */
  readonly kept: number;
  readonly tail: Int32Array;
}

const BYTES_BESIDES_TAIL = 400;

export function changeBetween(earlier: Int32Array, later: Checkpoint): CheckpointChange {
  const { step, registers, stack } = later;
  const comparable = Math.min(earlier.length, stack.length);
  let kept = 0;
  while (kept < comparable && earlier[kept] === stack[kept]) kept++;
  return { step, registers, kept, tail: stack.slice(kept) };
}

/**
 * Checkpoints in step order, within a budget of bytes.
 *
 * A long search churns only the top of its stack, so each checkpoint stores just what changed.
 * That lets them all stay dense, even on the largest board. Should the budget run out even so,
 * every second one is dropped.
 */
export class CheckpointStore {
  private changes: CheckpointChange[];
  private readonly budget: number;
  private used: number;

  constructor(changes: CheckpointChange[], budget: number) {
    this.changes = changes;
    this.budget = budget;
    this.used = bytesOf(changes);
  }

  get bytes(): number {
    return this.used;
  }

  get lastStep(): number {
    return this.changes[this.changes.length - 1].step;
  }

  /** The change must be from the last checkpoint. */
  add(change: CheckpointChange): void {
    this.changes.push(change);
    this.used += bytesOf([change]);
    while (this.used > this.budget && this.changes.length > 2) this.thin();
  }

  /** The step of the last checkpoint at or before this one. */
  stepBefore(step: number): number {
    return this.changes[this.indexBefore(step)].step;
  }

  /** The last checkpoint at or before this step. */
  before(step: number): Checkpoint {
    let index = this.indexBefore(step);
    const last = this.changes[index];
    const stack = new Int32Array(last.kept + last.tail.length);
    for (let unknown = stack.length; unknown > 0; index--) {
      const { kept, tail } = this.changes[index];
      if (kept >= unknown) continue;
      stack.set(tail.subarray(0, unknown - kept), kept);
      unknown = kept;
    }
    return { step: last.step, registers: last.registers, stack };
  }

  /** A store of the checkpoints up to this step. */
  upTo(step: number): CheckpointStore {
    return new CheckpointStore(this.changes.slice(0, this.indexBefore(step) + 1), this.budget);
  }

  private indexBefore(step: number): number {
    let low = 0;
    let high = this.changes.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.changes[middle].step <= step) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Keeps the first and the last. */
  private thin(): void {
    const thinned = [this.changes[0]];
    for (let index = 1; index < this.changes.length; index += 2) {
      const later = this.changes.at(index + 1);
      thinned.push(later ? merged(this.changes[index], later) : this.changes[index]);
    }
    this.changes = thinned;
    this.used = bytesOf(thinned);
  }
}

function merged(earlier: CheckpointChange, later: CheckpointChange): CheckpointChange {
  const inherited = later.kept - earlier.kept;
  if (inherited <= 0) return later;
  const tail = new Int32Array(inherited + later.tail.length);
  tail.set(earlier.tail.subarray(0, inherited));
  tail.set(later.tail, inherited);
  return { ...later, kept: earlier.kept, tail };
}

function bytesOf(changes: readonly CheckpointChange[]): number {
  return changes.reduce((sum, { tail }) => sum + tail.byteLength + BYTES_BESIDES_TAIL, 0);
}
