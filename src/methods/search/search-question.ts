import type { SearchState } from '../../solvers/search/search-checkpoint.ts';
import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import {
  hasUntried,
  isComplete,
  type SearchPosition,
} from '../../solvers/search/search-position.ts';
import { mention, type Phrase, phrase } from '../narration.ts';

export function searchQuestion(state: SearchState, position: SearchPosition): Phrase | null {
  const knight = mention(position.top.square);
  switch (state) {
    case 'ready':
    case 'advance':
      if (isComplete(position)) return null;
      return searchOptionsOf(position.problem).rates
        ? phrase(
            {
              defaultMessage:
                'Which squares can the knight reach from {knight}, and how many onward moves does each one have?',
            },
            { knight },
          )
        : phrase(
            { defaultMessage: 'Which squares can the knight reach from {knight}?' },
            { knight },
          );
    case 'rateMoves':
      return hasUntried(position)
        ? phrase({ defaultMessage: 'Where does the knight go from {knight}, and why?' }, { knight })
        : null;
    case 'deadEnd':
      return phrase(
        { defaultMessage: 'The knight cannot go on from {knight}. What does the search do now?' },
        { knight },
      );
    case 'backtrack':
      return phrase(
        { defaultMessage: 'The knight is back on {knight}. What does the search do next?' },
        { knight },
      );
    default:
      return null;
  }
}
