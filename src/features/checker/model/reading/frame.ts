import { type Board, colOf, rowOf, squareAt } from '../../../../core/board.ts';
import { isKnightMove } from '../../../../core/moves.ts';
import type { NumberedBoard } from './numbered-board.ts';
import { areLabels, EMPTY, holdsNumber } from './rows.ts';
import { KIND, type Tokens } from './tokens.ts';

/** Rows of one length, each cell a token or EMPTY. */
export type Grid = readonly (readonly number[])[];

function columnOf(grid: Grid, col: number): number[] {
  return grid.map((cells) => cells[col]);
}

export function withoutLabels(tokens: Tokens, grid: Grid): Grid {
  const { kind, value } = tokens;
  const labels = (col: number): boolean => {
    const cells = columnOf(grid, col);
    const areLetters = cells.every((cell) => kind[cell] === KIND.letter || cell === EMPTY);
    if (areLetters) return cells[1] !== EMPTY && value[cells[0]] !== value[cells[1]];
    const areLineNumbers =
      cells.length >= 5 && cells.every((cell, row) => value[cell] === value[cells[0]] + row);
    return (
      cells.every((cell) => kind[cell] === KIND.number) &&
      (areLineNumbers || areLabels(tokens, cells))
    );
  };
  const width = grid[0].length;
  if (grid.length < 3 || width < 3) return grid;
  // A spreadsheet may leave empty columns outside the labels.
  const used = (col: number): boolean => grid.some((cells) => cells[col] !== EMPTY);
  let [left, right] = [0, width - 1];
  while (left < right && !used(left)) left++;
  while (left < right && !used(right)) right--;
  const [from, to] = [labels(left) ? left + 1 : 0, right > left && labels(right) ? right : width];
  return to - from === width ? grid : grid.map((cells) => cells.slice(from, to));
}

/** Without a last column of the rows' sums, or a last row of the columns'. */
export function withoutSums({ kind, value }: Tokens, grid: Grid): Grid {
  const number = (cell: number): number => (kind[cell] === KIND.number ? value[cell] : 0);
  const endsInSum = (cells: readonly number[]): boolean =>
    cells.length > 3 &&
    cells.reduce((sum, cell) => sum + number(cell), 0) === 2 * number(cells[cells.length - 1]);
  const areSums = (lines: Grid): boolean =>
    lines.every(endsInSum) && lines.some((cells) => number(cells[cells.length - 1]) > 0);
  const rows = areSums(grid) ? grid.map((cells) => cells.slice(0, -1)) : grid;
  return areSums(rows[0].map((_, col) => columnOf(rows, col))) ? rows.slice(0, -1) : rows;
}

/**
 * The board within a grid whose edges may hold no numbers. Such an edge is either unvisited squares
 * or a margin: a comment sign, a last comma, a spreadsheet's empty cells. The likelier comes first.
 */
export function framings(tokens: Tokens, grid: Grid, asked: Board | undefined): Grid[] {
  const { kind, value, text, start } = tokens;
  const [width, height] = [grid[0].length, grid.length];
  const top = grid.findIndex((cells) => holdsNumber(tokens, cells));
  const bottom = grid.findLastIndex((cells) => holdsNumber(tokens, cells)) + 1;
  if (top < 0) return [];
  let [left, right] = [0, width];
  while (!holdsNumber(tokens, columnOf(grid, left))) left++;
  while (!holdsNumber(tokens, columnOf(grid, right - 1))) right--;
  const inner = { cols: right - left, rows: bottom - top };
  if (inner.cols === width && inner.rows === height) return [grid];

  /** Margins go from the right and the foot first. */
  const cut = ({ cols, rows }: Board): Grid => {
    const [col, row] = [Math.max(0, right - cols), Math.max(0, bottom - rows)];
    return grid.slice(row, row + rows).map((cells) => cells.slice(col, col + cols));
  };
  const fits = ({ cols, rows }: Board): boolean =>
    cols >= inner.cols && cols <= width && rows >= inner.rows && rows <= height;
  if (asked && fits(asked)) return [cut(asked)];

  const core = cut(inner);
  const edge = (cells: readonly number[]): number => cells[left > 0 ? 0 : width - 1];
  const sign = inner.cols < width ? edge(grid[top]) : grid[top > 0 ? 0 : height - 1][left];
  const blanks = core.flat().filter((cell) => kind[cell] !== KIND.number);
  if (sign !== EMPTY) {
    const isUsedWithin = blanks.some((cell) => value[cell] === value[sign]);
    const isRing = left > 0 && top > 0 && right < width && bottom < height;
    const isMargin = isRing || inner.rows === height;
    const isLone = inner.cols === 1 && inner.rows === 1;
    if (isUsedWithin || isLone || (width === height && !isMargin)) return [grid];
    const isDecoration =
      isRing || /^[#*~-](?![#*~-])/.test(text.slice(start[sign], start[sign] + 2));
    if (!isDecoration && width === height) return [grid, core];
    return text[start[sign]] === '.' ? [core, grid] : [core];
  }
  const first =
    grid[top][left] === EMPTY ? grid[top].find((cell) => cell !== EMPTY) : grid[top][left];
  const isBoxed = /\||\]/.test(text.slice(start[first ?? 0], start[first ?? 0] + 12));
  const side = Math.min(width, height);
  const square = { cols: side, rows: side };
  if (blanks.length > 0) return [!isBoxed && fits(square) ? cut(square) : grid];
  if (width !== height) return [core];
  return isBoxed ? [grid, core] : [core, grid];
}

/** The grid's numbers. A lone word or letter, such as K or "end", stands for the first or last visit. */
export function numbersOf(tokens: Tokens, grid: Grid): Numbers {
  const { kind, value } = tokens;
  const board = { cols: grid[0].length, rows: grid.length };
  const numbers = new Int32Array(board.cols * board.rows).fill(-1);
  const markers: number[] = [];
  let [square, least, most] = [0, Infinity, 0];
  for (const cells of grid) {
    for (const cell of cells) {
      if (kind[cell] === KIND.marker || kind[cell] === KIND.letter) markers.push(square);
      if (kind[cell] === KIND.number) {
        numbers[square] = value[cell];
        if (value[cell] > 0) least = Math.min(least, value[cell]);
        most = Math.max(most, value[cell]);
      }
      square++;
    }
  }
  for (const marker of markers.length <= 2 && most > 0 ? markers : []) {
    const follows = (number: number): boolean =>
      isKnightMove(board, marker, numbers.indexOf(number));
    const lacksStart = least === 2 || (least === 1 && !numbers.includes(0));
    const isStart = lacksStart && follows(least) && (least === 2 || !follows(most));
    numbers[marker] = isStart ? --least : ++most;
  }
  return { board, numbers };
}

type Numbers = Pick<NumberedBoard, 'board' | 'numbers'>;

/** Without two tricks of the trade: a large number such as 99 for "unvisited", and a border of −1. */
export function withoutSentinels({ board, numbers }: Numbers): Numbers {
  const large = numbers.filter((number) => number > numbers.length);
  if (large.length >= 3 && large.every((number) => number === large[0])) {
    return { board, numbers: numbers.map((number) => (number === large[0] ? -1 : number)) };
  }
  // Two squares deep, so that no move can leave the array.
  const inner = { cols: board.cols - 4, rows: board.rows - 4 };
  const isInner = (square: number): boolean =>
    squareAt(inner, colOf(board, square) - 2, rowOf(board, square) - 2) !== null;
  const hasBorder =
    Math.min(inner.cols, inner.rows) >= 3 &&
    numbers.every((number, square) => number >= 0 === isInner(square));
  return hasBorder
    ? { board: inner, numbers: numbers.filter((number) => number >= 0) }
    : { board, numbers };
}
