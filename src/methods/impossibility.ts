import { area, boardName, squareName } from '../core/board.ts';
import { type Obstacle, obstacleTo, type Goal } from '../core/existence.ts';
import { formatNumber } from '../text/words.ts';

/** Why this problem has no tour, or null if it has one. */
export function whyImpossible(goal: Goal): string | null {
  const obstacle = obstacleTo(goal);
  return obstacle === null ? null : explain(obstacle, goal);
}

function explain(obstacle: Obstacle, { board, start, end }: Goal): string {
  const size = boardName(board);
  const from = squareName(board, start);
  const to = squareName(board, end ?? start);
  const lines = board.rows === 4 ? 'ranks' : 'files';
  const minority = (area(board) - 1) / 2;
  switch (obstacle) {
    case 'tooNarrow':
      return `No tour exists on ${size}: the board is so narrow that some squares can never be reached.`;
    case 'smallBoard':
      return area(board) === 9
        ? 'No tour exists on 3×3: no knight’s move leads to or from the centre.'
        : `No tour exists on ${size}: the board is too cramped, as trying every path has proved.`;
    case 'minorityColour':
      return `No tour starts on ${from}: each move changes colour, so a tour of ${size} must start on the colour with ${formatNumber(minority + 1)} squares, and ${from}’s has ${formatNumber(minority)}.`;
    case 'innerOfFour':
      return `No tour starts on ${from}: no move joins two squares of the outer ${lines}, so from an inner one they would take every second visit and all be one colour.`;
    case 'smallBoardStart':
      return `No tour of ${size} starts on ${from}, as trying every path has proved.`;
    case 'closedSingleSquare':
      return 'No closed tour exists on 1×1: the knight has no move to come home by.';
    case 'closedOddArea':
      return `No closed tour exists on ${size}: each move changes colour, so a circuit has an even number of squares, not ${formatNumber(area(board))}.`;
    case 'closedFourLines':
      return `No closed tour exists on ${size}: no move joins two squares of the outer ${lines}, so they would take every second visit and all be one colour.`;
    case 'endColour':
      return `No tour runs from ${from} to ${to}: each move changes colour, so after ${formatNumber(area(board) - 1)} moves the knight is on the other colour.`;
    case 'endOutOfReach':
      return `No closed tour from ${from} ends on ${to}: the two are not a knight’s move apart.`;
    case 'closedSmallBoard':
      return `No closed tour exists on ${size}, as trying every path has proved.`;
  }
}
