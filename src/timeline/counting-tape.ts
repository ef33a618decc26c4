import type { Job } from '../core/run.ts';
import type { Arrival, Command, Tape } from './player-machine.ts';

/** A tape of so many steps with nothing on them, for playing through a list that is already made. */
class CountingTape implements Tape<{ step: number }> {
  readonly last: number;

  constructor(length: number) {
    this.last = Math.max(0, length - 1);
  }

  isLast({ step }: { step: number }): boolean {
    return step >= this.last;
  }

  // oxlint-disable-next-line require-yield -- it is never long enough to pause
  *go(from: { step: number }, command: Command): Job<Arrival<{ step: number }>> {
    const target =
      command.type === 'seek'
        ? command.step
        : from.step + command.direction * (command.type === 'play' ? command.steps : 1);
    return { moment: { step: Math.max(0, Math.min(this.last, target)) }, cause: 'asked' };
  }
}

export function listAt(
  length: number,
  step: number,
): { tape: CountingTape; moment: { step: number }; step: number } {
  return { tape: new CountingTape(length), moment: { step }, step };
}
