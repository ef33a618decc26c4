import type { MethodRun } from '../../../methods/method-run.ts';
import type {
  Arrival,
  Command,
  Direction,
  PlayOptions,
  Tape,
} from '../../../timeline/player-machine.ts';
import type { Job, Stop } from '../../../core/run.ts';
import type { Moment } from '../../../methods/method.ts';
import { TimelineTape } from '../../../timeline/timeline-tape.ts';
import type { Timeline } from '../../../timeline/timeline.ts';

export type Both<Value> = readonly [left: Value, right: Value];

/** Two runs at one step. A run that has ended waits on its last. */
export interface Pair {
  readonly step: number;
  readonly moments: Both<Moment>;
}

export function pairOf(left: Moment, right: Moment): Pair {
  return { step: Math.max(left.step, right.step), moments: [left, right] };
}

/** Carries out the player's commands on two timelines, in step. */
export class PairTape implements Tape<Pair> {
  readonly timelines: Both<Timeline<MethodRun>>;
  private readonly tapes: readonly TimelineTape<MethodRun>[];

  constructor(timelines: Both<Timeline<MethodRun>>) {
    this.timelines = timelines;
    this.tapes = timelines.map((timeline) => new TimelineTape(timeline));
  }

  isLast({ moments }: Pair): boolean {
    return this.tapes.every((tape, side) => tape.isLast(moments[side]));
  }

  *go(from: Pair, command: Command, options: PlayOptions): Job<Arrival<Pair>> {
    const step = Math.max(0, yield* this.destination(from, command, options));
    const left = yield* this.travel(from, 0, step);
    return { moment: pairOf(left, yield* this.travel(from, 1, step)), cause: 'asked' };
  }

  private *destination(from: Pair, command: Command, options: PlayOptions): Job<number> {
    if (command.type === 'seek') return command.step;
    const { direction } = command;
    if (command.type === 'play') return from.step + direction * command.steps;
    if (command.type === 'deadEnd')
      return yield* this.nearest(from, direction, command.bound, (tape) => tape.deadEnds);
    if ((command.stride ?? options.stride) === 'state') return from.step + direction;
    return yield* this.nearest(from, direction, command.bound, (tape) => tape.wholeMoves);
  }

  /** The nearest step at which either run is on one of its stops, or else the bound or the end. */
  private *nearest(
    { step, moments }: Pair,
    direction: Direction,
    bound: number | undefined,
    stopsOf: (tape: TimelineTape<MethodRun>) => readonly Stop[],
  ): Job<number> {
    let best = bound ?? (direction > 0 ? Infinity : 0);
    for (const [side, tape] of this.tapes.entries()) {
      const from = Math.min(step, moments[side].step + 1);
      const canBetter = direction > 0 ? !tape.isLast(moments[side]) : from > best;
      if (canBetter) best = (yield* tape.find(from, best, stopsOf(tape))) ?? best;
    }
    return best;
  }

  private *travel({ moments }: Pair, side: 0 | 1, step: number): Job<Moment> {
    const [tape, moment] = [this.tapes[side], moments[side]];
    return tape.isLast(moment) && step >= moment.step ? moment : yield* tape.travel(moment, step);
  }
}
