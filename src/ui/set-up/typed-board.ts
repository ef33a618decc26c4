import { type Board, nearestSquare, type Square } from '../../core/board.ts';
import { parseSide, parseSquare } from '../../core/fields.ts';

export interface BoardAndStart {
  readonly board: Board;
  readonly start: Square;
}

/** What the page allows. */
export interface BoardRules extends BoardAndStart {
  readonly longestSide: number;
  /**
   * The start that the page would use on a board, given the one that the user asked for, if any.
   * It throws an InputError if the page would refuse them.
   */
  readonly startOn?: (board: Board, asked: Square | null) => Square;
}

export interface TypedBoard {
  readonly columns: string;
  readonly rows: string;
  /** Null until the user names a start. */
  readonly start: string | null;
}

/** A start that the user has left alone moves to fit the board. Throws an InputError. */
export function parseTypedBoard(typed: TypedBoard, page: BoardRules): BoardAndStart {
  const board = {
    cols: parseSide('columns', typed.columns, page.longestSide),
    rows: parseSide('rows', typed.rows, page.longestSide),
  };
  const asked = typed.start === null ? null : parseSquare('start', typed.start, board);
  const start =
    page.startOn?.(board, asked) ?? asked ?? nearestSquare(page.board, page.start, board);
  return { board, start };
}
