import type { SearchState } from '../../solvers/search/search-checkpoint.ts';

/** A method that does not rate has no minimum to choose, so two states go by other names. */
export function stateLabels(rates: boolean): Record<SearchState, string> {
  return {
    ready: 'ready',
    rateMoves: rates ? 'rate moves' : 'list moves',
    chooseMin: rates ? 'choose min' : 'choose next',
    advance: 'advance',
    deadEnd: 'dead end',
    backtrack: 'backtrack',
    solved: 'solved',
    stuck: 'stuck',
    exhausted: 'exhausted',
  };
}
