import { area, type Board, colOf, rowOf, type Square } from './board.ts';
import { isKnightMove } from './moves.ts';

/** Why no tour exists. */
export type Obstacle =
  | 'tooNarrow'
  | 'smallBoard'
  | 'minorityColour'
  | 'innerOfFour'
  | 'smallBoardStart'
  | 'closedSingleSquare'
  | 'closedOddArea'
  | 'closedFourLines'
  | 'closedSmallBoard'
  | 'endColour'
  | 'endOutOfReach';

export interface Goal {
  readonly board: Board;
  readonly start: Square;
  readonly closed: boolean;
  readonly end?: Square | null;
}

/** As `obstacleToTour`, and for a last square too. Its rules are complete on 8×8. */
export function obstacleTo({ board, start, closed, end = null }: Goal): Obstacle | null {
  const obstacle = obstacleToTour(board, start, closed);
  if (obstacle !== null || end === null) return obstacle;
  const colour = (square: Square): number => (colOf(board, square) + rowOf(board, square)) % 2;
  if (area(board) % 2 === 0 && colour(start) === colour(end)) return 'endColour';
  return closed && !isKnightMove(board, start, end) ? 'endOutOfReach' : null;
}

/**
 * Decides by rule, without search, whether a tour exists from this start. Null means that one
 * does. The closed cases are Schwenk's theorem; docs/search.md gives the rest.
 */
export function obstacleToTour(board: Board, start: Square, closed: boolean): Obstacle | null {
  // Turn the board so that it lies on its long side.
  const lying = board.rows <= board.cols;
  const short = lying ? board.rows : board.cols;
  const long = lying ? board.cols : board.rows;
  const across = lying ? rowOf(board, start) : colOf(board, start);
  const along = lying ? colOf(board, start) : rowOf(board, start);
  const oddArea = short % 2 === 1 && long % 2 === 1;

  if (long === 1) return closed ? 'closedSingleSquare' : null;
  if (short <= 2) return 'tooNarrow';
  if ((short === 3 && [3, 5, 6].includes(long)) || (short === 4 && long === 4)) return 'smallBoard';

  if (closed) {
    if (oddArea) return 'closedOddArea';
    if (short === 4 || long === 4) return 'closedFourLines';
    return short === 3 && long === 8 ? 'closedSmallBoard' : null;
  }

  if (oddArea && (across + along) % 2 === 1) return 'minorityColour';
  if (short === 4 && (across === 1 || across === 2)) return 'innerOfFour';
  if (long === 4 && (along === 1 || along === 2)) return 'innerOfFour';
  if (short === 3 && across === 1) {
    if (long === 7 && along === 3) return 'smallBoardStart';
    if (long === 8 && (along === 2 || along === 5)) return 'smallBoardStart';
  }
  return null;
}
