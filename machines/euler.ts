import { assign, setup } from 'xstate';
import { obstacleTo } from '../src/core/existence.ts';
import type { ProblemRequest } from '../src/core/problem.ts';
import {
  canWalk,
  EULER,
  type EulerPosition,
  type EulerState,
  hasChosen,
  isComplete,
  isSupplied,
  MOST_RESTARTS,
} from '../src/solvers/euler/euler.ts';
import { entered, startFrom } from '../src/solvers/classical/rules.ts';

/** Euler's method: walk until stuck, then reverse part of the path to free its end. */
export const eulerMachine = setup({
  types: {
    context: {} as EulerPosition,
    events: {} as { type: 'STEP' },
    input: {} as ProblemRequest | undefined,
  },
  guards: {
    impossible: ({ context }) => obstacleTo(context.problem) !== null,
    canWalk: ({ context }) => canWalk(context),
    complete: ({ context }) => isComplete(context),
    choseSquare: ({ context }) => hasChosen(context, 'step'),
    chosePivot: ({ context }) => hasChosen(context, 'tail', 'head'),
    choseOpening: ({ context }) => hasChosen(context, 'open'),
    pathSupplied: ({ context }) => isSupplied(context),
    outOfRestarts: ({ context }) => context.restarts === MOST_RESTARTS,
  },
  actions: {
    enter: assign(({ context }, state: EulerState) => entered(EULER, state, context)),
  },
}).createMachine({
  id: 'euler',
  context: ({ input }) => startFrom(EULER, { ...input, method: 'euler' }),
  initial: 'ready',
  states: {
    ready: {
      on: {
        STEP: [
          { guard: 'impossible', target: 'impossible' },
          { guard: 'canWalk', target: 'walk' },
          { target: 'halt' },
        ],
      },
    },
    walk: {
      entry: { type: 'enter', params: 'walk' },
      on: { STEP: [{ guard: 'canWalk', target: 'walk', reenter: true }, { target: 'halt' }] },
    },
    halt: {
      entry: { type: 'enter', params: 'halt' },
      on: { STEP: [{ guard: 'complete', target: 'solved' }, { target: 'choose' }] },
    },
    choose: {
      entry: { type: 'enter', params: 'choose' },
      on: {
        STEP: [
          { guard: 'choseSquare', target: 'attach' },
          { guard: 'chosePivot', target: 'reverse' },
          { guard: 'choseOpening', target: 'reopen' },
          { guard: 'pathSupplied', target: 'stuck' },
          { guard: 'outOfRestarts', target: 'gaveUp' },
          { target: 'restart' },
        ],
      },
    },
    reverse: {
      entry: { type: 'enter', params: 'reverse' },
      on: { STEP: [{ guard: 'complete', target: 'solved' }, { target: 'choose' }] },
    },
    reopen: {
      entry: { type: 'enter', params: 'reopen' },
      on: { STEP: 'choose' },
    },
    attach: {
      entry: { type: 'enter', params: 'attach' },
      on: { STEP: [{ guard: 'canWalk', target: 'walk' }, { target: 'halt' }] },
    },
    restart: {
      entry: { type: 'enter', params: 'restart' },
      on: { STEP: 'walk' },
    },
    solved: { type: 'final', entry: { type: 'enter', params: 'solved' } },
    stuck: { type: 'final', entry: { type: 'enter', params: 'stuck' } },
    gaveUp: { type: 'final', entry: { type: 'enter', params: 'gaveUp' } },
    impossible: { type: 'final', entry: { type: 'enter', params: 'impossible' } },
  },
});
