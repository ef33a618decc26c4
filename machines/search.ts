import { assign, setup } from 'xstate';
import type { ProblemRequest } from '../src/core/problem.ts';
import { checkProblem } from '../src/solvers/check-problem.ts';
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

/**
 * The search, one STEP a transition. Each state does its work on entry.
 *
 * It has no `always`, `after` or `invoke`, because a restored snapshot would not run them, and
 * time travel restores one for every seek.
 */
export const searchMachine = setup({
  types: {
    context: {} as SearchPosition,
    events: {} as { type: 'STEP' },
    input: {} as ProblemRequest,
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
  context: ({ input }) => startPosition(checkProblem(SEARCH_OPTIONS, input)),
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
