import type { Assignment } from './assignment.ts';
import { boardName } from '../../../../core/board.ts';
import { counted } from '../../../../text/words.ts';
import { TIE_PREFERENCES } from '../../../practice/model/index.ts';

/** What the student is to do, and with what help. */
export function describeAssignment(assignment: Assignment): string {
  const { tie, hints, heatmap } = assignment;
  return [
    taskSentence(assignment),
    tie !== 'any' && `In a tie, take ${TIE_PREFERENCES[tie]}.`,
    heatmap && 'The heatmap is shown.',
    hints ? 'Hints are allowed.' : 'There are no hints.',
  ]
    .filter(Boolean)
    .join(' ');
}

function taskSentence({ mode, board, moves, skip }: Assignment): string {
  const size = boardName(board);
  const isWhole = !Number.isFinite(moves);
  switch (mode) {
    case 'warmup':
      return `Count the knight’s moves from each square of an empty ${size} board.`;
    case 'warnsdorff': {
      const length = isWhole ? 'a whole tour' : counted(moves, 'move');
      const stages = [
        !skip.includes('reach') && 'mark the squares in reach',
        !skip.includes('rate') && 'rate each candidate',
        'pick the move',
      ];
      return `Make ${length} by Warnsdorff’s rule on ${size}. Each time, ${stages.filter(Boolean).join(', then ')}.`;
    }
    case 'backtracking':
      return `Predict what a plain search on ${size} does next, in ${counted(moves, 'position')}.`;
    case 'free':
      return isWhole
        ? `Find a tour of ${size} from a given square.`
        : `Find the last ${counted(moves, 'move')} of a tour of ${size}.`;
  }
}

export function describeScoring({ mode, hints }: Assignment): string {
  if (mode === 'free')
    return 'Each move of the longest path reached scores a point. Undoing costs nothing.';
  const hinting = hints ? ' Hints are counted, and a revealed answer scores nothing.' : '';
  return `Only first answers score, and there is no starting over.${hinting}`;
}

/** What a point is given for. */
export function pointName({ mode }: Assignment): string {
  return mode === 'free' ? 'move' : 'question';
}
