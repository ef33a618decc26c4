import { assign, setup } from 'xstate';
import type { ProblemRequest } from '../src/core/problem.ts';
import {
  extensions,
  links,
  MOST_RETREATS,
  takenExchange,
  VANDERMONDE,
  type VandermondePosition,
  type VandermondeState,
} from '../src/solvers/vandermonde/vandermonde.ts';
import { entered, startFrom } from '../src/solvers/classical/rules.ts';

/** Vandermonde's method: find a quarter of a tour, mirror it, and join the pieces. */
export const vandermondeMachine = setup({
  types: {
    context: {} as VandermondePosition,
    events: {} as { type: 'STEP' },
    input: {} as ProblemRequest | undefined,
  },
  guards: {
    canLink: ({ context }) => links(context).length > 0,
    canExtend: ({ context }) => extensions(context).length > 0,
    outOfRetreats: ({ context }) => context.backtracks === MOST_RETREATS,
    foundExchange: ({ context }) => takenExchange(context) !== null,
    oneCircuit: ({ context }) => context.circuits.length === 1,
  },
  actions: {
    enter: assign(({ context }, state: VandermondeState) => entered(VANDERMONDE, state, context)),
  },
}).createMachine({
  id: 'vandermonde',
  context: ({ input }) => startFrom(VANDERMONDE, { ...input, method: 'vandermonde' }),
  initial: 'ready',
  states: {
    ready: {
      on: { STEP: 'extend' },
    },
    extend: {
      entry: { type: 'enter', params: 'extend' },
      on: {
        STEP: [
          { guard: 'canLink', target: 'reflect' },
          { guard: 'canExtend', target: 'extend', reenter: true },
          { target: 'retreat' },
        ],
      },
    },
    retreat: {
      entry: { type: 'enter', params: 'retreat' },
      on: {
        STEP: [
          { guard: 'outOfRetreats', target: 'gaveUp' },
          { guard: 'canExtend', target: 'extend' },
          { target: 'retreat', reenter: true },
        ],
      },
    },
    reflect: {
      entry: { type: 'enter', params: 'reflect' },
      on: { STEP: 'link' },
    },
    link: {
      entry: { type: 'enter', params: 'link' },
      on: { STEP: 'findExchange' },
    },
    findExchange: {
      entry: { type: 'enter', params: 'findExchange' },
      on: { STEP: [{ guard: 'foundExchange', target: 'splice' }, { target: 'retreat' }] },
    },
    splice: {
      entry: { type: 'enter', params: 'splice' },
      on: { STEP: [{ guard: 'oneCircuit', target: 'solved' }, { target: 'findExchange' }] },
    },
    solved: { type: 'final', entry: { type: 'enter', params: 'solved' } },
    gaveUp: { type: 'final', entry: { type: 'enter', params: 'gaveUp' } },
  },
});
