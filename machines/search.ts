import { assign, setup } from 'xstate';
import type { ProblemRequest } from '../src/core/problem.ts';
import { checkProblem } from '../src/solvers/check-problem.ts';
import {
  packPosition,
  type SearchState,
  unpackPosition,
} from '../src/solvers/search/search-checkpoint.ts';
import { SEARCH_OPTIONS } from '../src/solvers/search/search-options.ts';
import {
  advance,
  backtrack,
  chooseNext,
  hasUntried,
  isComplete,
  rateMoves,
  type SearchPosition,
  startPosition,
} from '../src/solvers/search/search-position.ts';
import { persistent } from './persistence.ts';

/**
 * The search, one STEP a transition. Each state does its work on entry.
 *
 * It has no `always`, `after` or `invoke`, because a restored snapshot would not run them, and
 * time travel restores one for every seek.
 */
const chart = setup({
  types: {
    context: {} as SearchPosition,
    events: {} as { type: 'STEP' },
    input: {} as ProblemRequest | undefined,
  },
  guards: {
    complete: ({ context }) => isComplete(context),
    untriedCandidate: ({ context }) => hasUntried(context),
    backtrackingOff: ({ context }) => !context.problem.backtrack,
    atStart: ({ context }) => context.top.depth === 1,
  },
  actions: {
    countStep: assign({ step: ({ context }) => context.step + 1 }),
    countDeadEnd: assign({ deadEnds: ({ context }) => context.deadEnds + 1 }),
    rateMoves: assign(({ context }) => rateMoves(context)),
    chooseNext: assign(({ context }) => chooseNext(context)),
    pushFrame: assign(({ context }) => advance(context)),
    popFrame: assign(({ context }) => backtrack(context)),
  },
}).createMachine({
  id: 'search',
  context: ({ input }) => startPosition(checkProblem(SEARCH_OPTIONS, { ...input })),
  initial: 'ready',
  states: {
    ready: {
      on: { STEP: [{ guard: 'complete', target: 'solved' }, { target: 'rateMoves' }] },
    },
    rateMoves: {
      entry: ['countStep', 'rateMoves'],
      on: { STEP: [{ guard: 'untriedCandidate', target: 'chooseMin' }, { target: 'deadEnd' }] },
    },
    chooseMin: {
      entry: ['countStep', 'chooseNext'],
      on: { STEP: 'advance' },
    },
    advance: {
      entry: ['countStep', 'pushFrame'],
      on: { STEP: [{ guard: 'complete', target: 'solved' }, { target: 'rateMoves' }] },
    },
    deadEnd: {
      entry: ['countStep', 'countDeadEnd'],
      on: {
        STEP: [
          { guard: 'backtrackingOff', target: 'stuck' },
          { guard: 'atStart', target: 'exhausted' },
          { target: 'backtrack' },
        ],
      },
    },
    backtrack: {
      entry: ['countStep', 'popFrame'],
      on: {
        STEP: [
          { guard: 'untriedCandidate', target: 'chooseMin' },
          { guard: 'atStart', target: 'exhausted' },
          { target: 'backtrack', reenter: true },
        ],
      },
    },
    solved: { type: 'final', entry: 'countStep' },
    stuck: { type: 'final', entry: 'countStep' },
    exhausted: { type: 'final', entry: 'countStep' },
  },
});

/** A stored search is its problem and a checkpoint, which stay flat however deep the stack is. */
export const searchMachine = persistent(chart, {
  pack(position, state) {
    const { step, registers, stack } = packPosition(state as SearchState, position);
    const { problem, moves, backtracks, deadEnds } = position;
    return { problem, step, moves, backtracks, deadEnds, registers, stack: Array.from(stack) };
  },
  unpack: (stored) =>
    'top' in stored
      ? stored
      : unpackPosition(stored.problem, { ...stored, stack: Int32Array.from(stored.stack) })
          .position,
});
