import { assign, setup } from 'xstate';
import { obstacleTo } from '../src/core/existence.ts';
import type { ProblemRequest } from '../src/core/problem.ts';
import {
  canPlayEnding,
  hasGoal,
  isComplete,
  letterChanges,
  ROGET,
  type RogetPosition,
  type RogetState,
} from '../src/solvers/roget/roget.ts';
import { entered, startFrom } from '../src/solvers/classical/rules.ts';
import { RoundPlanner } from '../src/solvers/roget/rounds.ts';
import { persistent } from './persistence.ts';

/** The Polignac–Roget method: four rounds of sixteen squares, a letter at a time. */
const chart = setup({
  types: {
    context: {} as RogetPosition,
    events: {} as { type: 'STEP' },
    input: {} as ProblemRequest | undefined,
  },
  guards: {
    impossible: ({ context }) => obstacleTo(context.problem) !== null,
    hasGoal: ({ context }) => hasGoal(context),
    midRound: ({ context }) => context.ahead.length > 0,
    complete: ({ context }) => isComplete(context),
    canPlayEnding: ({ context }) => canPlayEnding(context),
    canCross: ({ context }) => letterChanges(context).length > 0,
  },
  actions: {
    enter: assign(({ context }, state: RogetState) => entered(ROGET, state, context)),
  },
}).createMachine({
  id: 'roget',
  context: ({ input }) => startFrom(ROGET, { ...input, method: 'roget' }),
  initial: 'ready',
  states: {
    ready: {
      on: { STEP: [{ guard: 'impossible', target: 'impossible' }, { target: 'label' }] },
    },
    label: {
      entry: { type: 'enter', params: 'label' },
      on: { STEP: [{ guard: 'hasGoal', target: 'reserve' }, { target: 'planRound' }] },
    },
    reserve: {
      entry: { type: 'enter', params: 'reserve' },
      on: { STEP: 'planRound' },
    },
    planRound: {
      entry: { type: 'enter', params: 'planRound' },
      on: { STEP: 'runQuadrant' },
    },
    runQuadrant: {
      entry: { type: 'enter', params: 'runQuadrant' },
      on: {
        STEP: [
          { guard: 'midRound', target: 'runQuadrant', reenter: true },
          { guard: 'complete', target: 'solved' },
          { guard: 'canPlayEnding', target: 'playEnding' },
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
      on: { STEP: 'planRound' },
    },
    playEnding: {
      entry: { type: 'enter', params: 'playEnding' },
      on: { STEP: 'solved' },
    },
    solved: { type: 'final', entry: { type: 'enter', params: 'solved' } },
    stuck: { type: 'final', entry: { type: 'enter', params: 'stuck' } },
    impossible: { type: 'final', entry: { type: 'enter', params: 'impossible' } },
  },
});

/** JSON keeps the planner's settings, but not its methods. */
export const rogetMachine = persistent(chart, {
  pack: (position) => position,
  unpack(position) {
    const { end, reserved, free, looks } = position.planner;
    return { ...position, planner: new RoundPlanner(end, reserved, free, { ...looks }) };
  },
});
