import { searchMachine } from '../../../machines/search.ts';
import type { MethodOptions } from '../../core/method-options.ts';
import { PRUNE_RULES } from '../../solvers/search/pruning.ts';
import { SEARCH_STATES } from '../../solvers/search/search-checkpoint.ts';
import { SearchLoop } from '../../solvers/search/search-loop.ts';
import { SEARCH_OPTIONS, type SearchName } from '../../solvers/search/search-options.ts';
import { type Method, type MethodAbout, SEARCH_PANELS } from '../method.ts';
import { chartOf } from '../statechart.ts';
import { cppProgram } from './cpp-program.ts';
import { pseudoCode } from './pseudo-code.ts';
import { pythonProgram } from './python-program.ts';
import { SearchMoment } from './search-moment.ts';
import { stateLabels } from './state-labels.ts';

export const SEARCH_METHODS: Readonly<Record<SearchName, Method>> = {
  warnsdorff: searchMethod(SEARCH_OPTIONS.warnsdorff, {
    title: 'Warnsdorff',
    lesson: 'warnsdorff',
    traits: {
      family: 'Greedy, with backtracking',
      form: 'Iterative rule; recursive to backtrack',
      guarantee: 'Finds a tour if one exists, given time',
      growth: 'N² if it never backtracks; else exponential',
    },
  }),
  plain: searchMethod(SEARCH_OPTIONS.plain, {
    title: 'Plain search',
    lesson: 'backtracking',
    traits: {
      family: 'Backtracking',
      form: 'Recursive',
      guarantee: 'Finds a tour if one exists, given time',
      growth: 'Exponential',
    },
  }),
  random: searchMethod(SEARCH_OPTIONS.random, {
    title: 'Random',
    lesson: 'warnsdorff',
    traits: {
      family: 'Greedy, by chance alone',
      form: 'Iterative',
      guarantee: 'None: it nearly always sticks',
      growth: 'At most N²',
    },
  }),
  'd-algorithm': searchMethod(SEARCH_OPTIONS['d-algorithm'], {
    title: 'D-algorithm',
    lesson: 'ties',
    traits: {
      family: 'Greedy',
      form: 'Iterative',
      guarantee: 'None, but its table D tours 8×8 from every start',
      growth: 'N²',
    },
  }),
};

function searchMethod(options: MethodOptions, about: MethodAbout): Method {
  return {
    ...options,
    ...about,
    chart: chartOf(searchMachine, {
      labels: stateLabels(options.rates),
      places: {
        ready: [0, 0],
        rateMoves: [1, 0],
        deadEnd: [2, 0],
        stuck: [3, 0],
        solved: [0, 1],
        exhausted: [3, 1],
        advance: [0.45, 2],
        chooseMin: [1.45, 2],
        backtrack: [2.45, 2],
      },
      guards: {
        complete: ['the tour is complete', 'the tour is not complete'],
        untriedCandidate: ['a candidate is untried', 'no candidate is left'],
        backtrackingOff: ['backtracking is off', 'backtracking is on'],
        atStart: ['only the start is left', 'there is a move to undo'],
      },
    }),
    panels: SEARCH_PANELS,
    moveStates: ['advance', 'backtrack'],
    deadEndStates: ['deadEnd'],
    lineIds: [...SEARCH_STATES, ...PRUNE_RULES],
    runner: (problem) => new SearchLoop(problem),
    meteredRunner: (problem) => new SearchLoop(problem),
    momentAt: (problem, checkpoint) => SearchMoment.at(problem, checkpoint),
    listings: (problem) => [pseudoCode(problem), pythonProgram(problem), cppProgram(problem)],
  };
}
