import type { SearchState } from '../../solvers/search/search-checkpoint.ts';
import { say } from '../../text/say.ts';

/** A method that does not rate has no minimum to choose, so two states go by other names. */
export function stateLabels(rates: boolean): Record<SearchState, string> {
  return {
    ready: say({ defaultMessage: 'Ready' }),
    rateMoves: rates
      ? say({ defaultMessage: 'Rate moves' })
      : say({ defaultMessage: 'List moves' }),
    chooseMin: rates
      ? say({ defaultMessage: 'Choose best' })
      : say({ defaultMessage: 'Choose next' }),
    advance: say({ defaultMessage: 'Advance' }),
    deadEnd: say({ defaultMessage: 'Dead end' }),
    backtrack: say({ defaultMessage: 'Backtrack' }),
    solved: say({ defaultMessage: 'Solved' }),
    stuck: say({ defaultMessage: 'Stuck' }),
    exhausted: say({ defaultMessage: 'No tour' }),
  };
}
