import { assign, setup } from 'xstate';
import type { ProblemRequest } from '../src/core/problem.ts';
import {
  canCross,
  COLLINI,
  type ColliniPosition,
  type ColliniState,
} from '../src/solvers/collini/collini.ts';
import { isFull } from '../src/solvers/classical/lettering.ts';
import { entered, startFrom } from '../src/solvers/classical/rules.ts';

/** The Munk–Collini method: go round eight circuits, in the frame and the centre by turns. */
export const colliniMachine = setup({
  types: {
    context: {} as ColliniPosition,
    events: {} as { type: 'STEP' },
    input: {} as ProblemRequest | undefined,
  },
  guards: {
    complete: ({ context }) => isFull(context),
    canCross: ({ context }) => canCross(context),
  },
  actions: {
    enter: assign(({ context }, state: ColliniState) => entered(COLLINI, state, context)),
  },
}).createMachine({
  id: 'collini',
  context: ({ input }) => startFrom(COLLINI, { ...input, method: 'collini' }),
  initial: 'ready',
  states: {
    ready: {
      on: { STEP: 'label' },
    },
    label: {
      entry: { type: 'enter', params: 'label' },
      on: { STEP: 'chooseDirection' },
    },
    chooseDirection: {
      entry: { type: 'enter', params: 'chooseDirection' },
      on: { STEP: 'runCircuit' },
    },
    runCircuit: {
      entry: { type: 'enter', params: 'runCircuit' },
      on: {
        STEP: [
          { guard: 'complete', target: 'solved' },
          { guard: 'canCross', target: 'chooseLetter' },
          { target: 'stuck' },
        ],
      },
    },
    chooseLetter: {
      entry: { type: 'enter', params: 'chooseLetter' },
      on: { STEP: 'cross' },
    },
    cross: {
      entry: { type: 'enter', params: 'cross' },
      on: { STEP: 'chooseDirection' },
    },
    solved: { type: 'final', entry: { type: 'enter', params: 'solved' } },
    stuck: { type: 'final', entry: { type: 'enter', params: 'stuck' } },
  },
});
