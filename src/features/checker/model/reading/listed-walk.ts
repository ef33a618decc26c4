import { area, type Board, boardName, squareAt } from '../../../../core/board.ts';
import { LIMITS } from '../../../../core/limits.ts';
import { type Layout, OFF_BOARD, type ReadOptions, type Rival, type Walk } from './reading.ts';

/** A list's points as they were written. */
export interface Listing {
  readonly layout: Layout;
  /** "chess squares", "(row, column) pairs". */
  readonly noun: string;
  readonly across: readonly number[];
  readonly along: readonly number[];
  /** The second coordinate is a rank, counted from the foot. */
  readonly upwards: boolean;
  readonly numberedFrom: 0 | 1;
  /** What the text says of the board's size, or the width that flat indices show. */
  readonly stated?: Board | null;
  readonly width?: number;
}

const CHESSBOARD = { cols: 8, rows: 8 };

export function holds(board: Board, box: Board): boolean {
  return board.cols >= box.cols && board.rows >= box.rows;
}

export function turned({ cols, rows }: Board): Board {
  return { cols: rows, rows: cols };
}

/** The smallest board that holds the points. */
export function boxOf({ across, along, numberedFrom }: Listing): Board {
  const side = (values: readonly number[]): number =>
    values.reduce((most, value) => Math.max(most, value + 1 - numberedFrom), 1);
  return { cols: side(across), rows: side(along) };
}

/** A list does not show its board. This puts it on the likeliest, with a rival if that matters. */
export function walkOfList(
  listing: Listing,
  options: ReadOptions,
): { walk: Walk; rivals: Rival[] } | null {
  if (options.board) return { walk: walkOn(listing, options.board, false), rivals: [] };
  const box = boxOf(listing);
  const { length } = listing.across;
  const { stated } = listing;
  const told = stated && [stated, turned(stated)].find((size) => holds(size, box));
  const board = told ?? likeliestBoard(listing, box);
  if (area(board) > LIMITS.squares) return null;
  const isFull = length >= area(board);
  const isSmall = length > 1 && area(board) < area(CHESSBOARD) && holds(CHESSBOARD, board);
  const other =
    area(board) !== area(box)
      ? box
      : isFull && isSmall && !told && !listing.width
        ? CHESSBOARD
        : null;
  const rivals: Rival[] =
    other && area(other) <= LIMITS.squares
      ? [{ walk: walkOn(listing, other, false), options: { board: other } }]
      : [];
  // Pairs with no 0 may count from 0 all the same, and have missed a rank and a file.
  const mayLackEdges = listing.layout === 'pairs' && !listing.upwards && listing.numberedFrom === 1;
  if (
    mayLackEdges &&
    isFull &&
    !told &&
    options.numberedFrom === undefined &&
    area(board) !== area(CHESSBOARD)
  ) {
    const larger = { cols: board.cols + 1, rows: board.rows + 1 };
    rivals.push({
      walk: walkOn({ ...listing, numberedFrom: 0 }, larger, false),
      options: { numberedFrom: 0 },
    });
  }
  return { walk: walkOn(listing, board, !told && !isFull), rivals };
}

function likeliestBoard({ across, along, numberedFrom, width }: Listing, box: Board): Board {
  const { length } = across;
  const isBoard = Math.min(box.cols, box.rows) >= 3 || area(box) === 1;
  if (isBoard && length >= area(box)) return width ? { cols: width, rows: box.rows } : box;
  // As many points as a square board has, and all but one or two on it: those have strayed.
  const root = Math.floor(Math.sqrt(length));
  const strays = across.filter((x, at) => Math.max(x, along[at]) - numberedFrom >= root).length;
  if (root >= 5 && length - root * root <= 1 && strays <= 2 && (width ?? root) === root)
    return { cols: root, rows: root };
  const isDense = isBoard && length >= 0.75 * area(box);
  if (width) return { cols: width, rows: isDense ? box.rows : Math.max(box.rows, width) };
  const side = Math.max(box.cols, box.rows);
  if (isDense || side > 2 * Math.max(4, Math.min(box.cols, box.rows))) return box;
  return side < CHESSBOARD.cols && length < 0.5 * side * side
    ? CHESSBOARD
    : { cols: side, rows: side };
}

function walkOn(listing: Listing, board: Board, boardAssumed: boolean): Walk {
  const { layout, noun, across, along, upwards, numberedFrom } = listing;
  const squares = new Int32Array(across.length).map((_, at) => {
    const line = along[at] - numberedFrom;
    return (
      squareAt(board, across[at] - numberedFrom, upwards ? board.rows - 1 - line : line) ??
      OFF_BOARD
    );
  });
  const counting = layout === 'squares' ? '' : `, counted from ${numberedFrom},`;
  const description = `list of ${noun}${counting} on ${boardName(board)}`;
  return { layout, board, squares, visits: null, numberedFrom, description, boardAssumed };
}
