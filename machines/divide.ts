import { assign, setup } from 'xstate';
import { obstacleTo } from '../src/core/existence.ts';
import type { ProblemRequest } from '../src/core/problem.ts';
import {
  DIVIDE,
  type DividePosition,
  type DivideState,
  hasBlocksLeft,
} from '../src/solvers/divide/divide.ts';
import { entered, startFrom } from '../src/solvers/classical/rules.ts';

/** Divide and conquer: tour a small core, then splice in the rest of the board a block at a time. */
export const divideMachine = setup({
  types: {
    context: {} as DividePosition,
    events: {} as { type: 'STEP' },
    input: {} as ProblemRequest | undefined,
  },
  guards: {
    impossible: ({ context }) => obstacleTo(context.problem) !== null,
    blocksLeft: ({ context }) => hasBlocksLeft(context),
  },
  actions: {
    enter: assign(({ context }, state: DivideState) => entered(DIVIDE, state, context)),
  },
}).createMachine({
  id: 'divide',
  context: ({ input }) => startFrom(DIVIDE, { ...input, method: 'divide' }),
  initial: 'ready',
  states: {
    ready: {
      on: { STEP: [{ guard: 'impossible', target: 'impossible' }, { target: 'cut' }] },
    },
    cut: {
      entry: { type: 'enter', params: 'cut' },
      on: { STEP: 'tourCore' },
    },
    tourCore: {
      entry: { type: 'enter', params: 'tourCore' },
      on: { STEP: [{ guard: 'blocksLeft', target: 'findHinge' }, { target: 'solved' }] },
    },
    findHinge: {
      entry: { type: 'enter', params: 'findHinge' },
      on: { STEP: 'splice' },
    },
    splice: {
      entry: { type: 'enter', params: 'splice' },
      on: { STEP: [{ guard: 'blocksLeft', target: 'findHinge' }, { target: 'solved' }] },
    },
    solved: { type: 'final', entry: { type: 'enter', params: 'solved' } },
    impossible: { type: 'final', entry: { type: 'enter', params: 'impossible' } },
  },
});
