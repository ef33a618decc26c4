import type { MoveCode } from '../../core/moves.ts';

/*
 * A frame's candidates in one integer.
 *
 * Bits 0-24 are the plan: three bits a move code, the first to try lowest, closed by a single 1.
 * Bits 25-28 count the moves tried. Shifting the tried moves out leaves just that 1 when none wait.
 */
export const EMPTY_PLAN = 1;
export const ONE_TRIED = 1 << 25;
const PLAN_BITS = ONE_TRIED - 1;

export function prepend(code: MoveCode, plan: number): number {
  return (plan << 3) | code;
}

export function packFrame(plan: readonly MoveCode[], tried: number): number {
  return plan.reduceRight((rest, code) => prepend(code, rest), EMPTY_PLAN) + tried * ONE_TRIED;
}

export function triedIn(word: number): number {
  return word >> 25;
}

export function hasWaiting(word: number): boolean {
  return (word & PLAN_BITS) >> (3 * triedIn(word)) !== EMPTY_PLAN;
}

export function chosenIn(word: number): MoveCode {
  return (word >> (3 * triedIn(word) - 3)) & 7;
}

// A deep stack repeats the same few plans, so unpacking it need not allocate one a frame.
const unpacked = new Map<number, readonly MoveCode[]>();

export function planIn(word: number): readonly MoveCode[] {
  const known = unpacked.get(word & PLAN_BITS);
  if (known) return known;
  const plan: MoveCode[] = [];
  for (let rest = word & PLAN_BITS; rest !== EMPTY_PLAN; rest >>= 3) plan.push(rest & 7);
  unpacked.set(word & PLAN_BITS, plan);
  return plan;
}
