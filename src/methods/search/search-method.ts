import { searchMachine } from '../../../machines/search.ts';
import { PRUNE_RULES } from '../../solvers/search/pruning.ts';
import { SEARCH_STATES } from '../../solvers/search/search-checkpoint.ts';
import { SearchLoop } from '../../solvers/search/search-loop.ts';
import { type Method, SEARCH_PANELS } from '../method.ts';
import { chartOf } from '../statechart.ts';
import { cppProgram } from './cpp-program.ts';
import { pseudoCode } from './pseudo-code.ts';
import { pythonProgram } from './python-program.ts';
import { SearchMoment } from './search-moment.ts';
import { stateLabels } from './state-labels.ts';

export function searchMethod(title: string, rates: boolean): Method {
  return {
    title,
    chart: chartOf(searchMachine, {
      labels: stateLabels(rates),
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
    momentAt: (problem, checkpoint) => SearchMoment.at(problem, checkpoint),
    listings: (problem) => [pseudoCode(problem), pythonProgram(problem), cppProgram(problem)],
  };
}
