import type { SearchState } from '../../solvers/search/search-checkpoint.ts';
import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import {
  hasUntried,
  isComplete,
  type SearchPosition,
} from '../../solvers/search/search-position.ts';
import { mention, type Phrase, glue } from '../narration.ts';

export function searchQuestion(state: SearchState, position: SearchPosition): Phrase | null {
  const knight = mention(position.top.square);
  switch (state) {
    case 'ready':
    case 'advance':
      if (isComplete(position)) return null;
      return searchOptionsOf(position.problem).rates
        ? glue`Which squares can the knight reach from ${knight}, and how many onward moves has each?`
        : glue`Which squares can the knight reach from ${knight}?`;
    case 'rateMoves':
      return hasUntried(position) ? glue`Where does the knight go from ${knight}, and why?` : null;
    case 'deadEnd':
      return glue`The knight cannot go on from ${knight}. What does the search do now?`;
    case 'backtrack':
      return glue`The knight is back on ${knight}. What does the search do next?`;
    default:
      return null;
  }
}
