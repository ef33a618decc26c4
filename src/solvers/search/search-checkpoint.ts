import type { Problem } from '../../core/problem.ts';
import type { Checkpoint, Counters } from '../../core/run.ts';
import { accessibilityAfter } from '../accessibility.ts';
import { packFrame, planIn, triedIn } from './packed-frame.ts';
import {
  calledFrame,
  type Frame,
  framesUpTo,
  rateMoves,
  type SearchPosition,
  startFrame,
  type UndoneMove,
} from './search-position.ts';
import { orderStages } from './tie-rules.ts';

/** A checkpoint and the loop hold a state as its index here. */
export const SEARCH_STATES = [
  'ready',
  'advance',
  'rateMoves',
  'chooseMin',
  'deadEnd',
  'backtrack',
  'solved',
  'stuck',
  'exhausted',
] as const;
export type SearchState = (typeof SEARCH_STATES)[number];

/** Whether the top frame has been through `rateMoves`. */
export function hasListedMoves(state: SearchState): boolean {
  return state !== 'ready' && state !== 'advance' && state !== 'solved';
}

export interface SearchRegisters extends Counters {
  readonly state: number;
  readonly depth: number;
}

/**
 * `stack` has two words a frame: its packed candidates and the step that made it. The squares
 * follow from the moves chosen. Frames past `depth` are those undone since the last dead end.
 */
export function toCheckpoint(
  step: number,
  { state, depth, moves, backtracks, deadEnds }: SearchRegisters,
  stack: Int32Array,
): Checkpoint {
  return { step, registers: [state, depth, moves, backtracks, deadEnds], stack };
}

export function registersOf({ registers }: Checkpoint): SearchRegisters {
  const [state, depth, moves, backtracks, deadEnds] = registers;
  return { state, depth, moves, backtracks, deadEnds };
}

export function packPosition(state: SearchState, position: SearchPosition): Checkpoint {
  const frames = framesUpTo(position.top);
  for (let move = position.undone; move; move = move.earlier) frames.push(move.frame);
  const stack = new Int32Array(2 * frames.length);
  for (const [index, frame] of frames.entries()) {
    stack[2 * index] = packFrame(frame.plan, frame.tried);
    stack[2 * index + 1] = frame.enteredAt;
  }
  const registers = { ...position, state: SEARCH_STATES.indexOf(state), depth: position.top.depth };
  return toCheckpoint(position.step, registers, stack);
}

// Making 40,000 frames afresh for each seek would leave the garbage collector pausing the page.
const lastUnpacked = new WeakMap<Problem, { stack: Int32Array; frames: readonly Frame[] }>();

/** The frames at the bottom of this stack that the problem's last unpacking had too. */
function unchangedFrames(problem: Problem, stack: Int32Array, depth: number): Frame[] {
  const last = lastUnpacked.get(problem);
  if (!last) return [];
  let words = 0;
  while (words < 2 * depth && stack[words] === last.stack[words]) words++;
  return last.frames.slice(0, Math.floor(words / 2));
}

export function unpackPosition(
  problem: Problem,
  checkpoint: Checkpoint,
): { state: SearchState; position: SearchPosition } {
  const { step, stack } = checkpoint;
  const { state: stateIndex, depth, ...counters } = registersOf(checkpoint);
  const state = SEARCH_STATES[stateIndex];
  const setting = { problem, stages: orderStages(problem) };

  const frames = unchangedFrames(problem, stack, depth);
  if (frames.length === 0)
    frames.push({ ...startFrame(problem), plan: planIn(stack[0]), tried: triedIn(stack[0]) });
  for (let index = frames.length; 2 * index < stack.length; index++) {
    const word = stack[2 * index];
    let caller = frames[index - 1];
    // The top frame has just moved on from the candidate whose frames were undone.
    if (index === depth && state === 'chooseMin') caller = { ...caller, tried: caller.tried - 1 };
    frames.push(calledFrame(setting, caller, stack[2 * index + 1], planIn(word), triedIn(word)));
  }
  const undone = frames
    .splice(depth)
    .reduceRight<UndoneMove | null>((earlier, frame) => ({ frame, earlier }), null);

  lastUnpacked.set(problem, { stack, frames });

  const top = frames[depth - 1];
  const path = frames.map(({ square }) => square);
  const matrix = accessibilityAfter(problem.board, path);
  const position = { ...setting, ...counters, step, top, matrix, undone, pruned: null };
  // A pruned frame is packed with no candidates; rating it again recovers the reason.
  const emptyHanded = hasListedMoves(state) && top.plan.length === 0;
  return { state, position: emptyHanded ? rateMoves(position) : position };
}
