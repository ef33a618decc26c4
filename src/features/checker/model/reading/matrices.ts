import { message } from '../../../../text/say.ts';
import { type Grid, numbersOf } from './frame.ts';
import { readBoards, readGrid, spanOf } from './grids.ts';
import { linkCount } from './numbered-board.ts';
import { evidenceOf, isWalk, type Reading, type ReadOptions, STRONG_EVIDENCE } from './reading.ts';
import { alignedGrids } from './aligned.ts';
import {
  bracketedRows,
  delimitedRows,
  EMPTY,
  hasEmptyCells,
  holdsNumber,
  type Row,
  spacedRows,
} from './rows.ts';
import { KIND, type Tokens } from './tokens.ts';

/** Rows of a boxed or double-spaced board are no further apart than this. */
const WIDEST_STEP = 6;
/** More rows than this that make no matrix are a log or a list, not a board with gaps. */
const MOST_UNEVEN_ROWS = 5000;

/** Every stretch of the text that can be read as a matrix. Some overlap, and the best come first. */
export function* matrixReadings(tokens: Tokens, options: ReadOptions): Generator<Reading> {
  if (hasEmptyCells(tokens)) {
    for (const rows of regions(delimitedRows(tokens))) {
      yield* gridReadings(tokens, rows, options);
      const even = isEven(rows) ? null : padded(rows);
      if (even) yield* gridReadings(tokens, even, options);
    }
  }
  if (/[[{(]/.test(tokens.text)) {
    for (const rows of regions(bracketedRows(tokens))) yield* gridReadings(tokens, rows, options);
  }
  for (const rows of regions(spacedRows(tokens))) {
    let isSettled = false;
    for (const reading of gridReadings(tokens, rows, options)) {
      isSettled ||= isConvincing(reading);
      yield reading;
    }
    if (rows.length < 3 || rows.length > MOST_UNEVEN_ROWS || isSettled) continue;
    for (const grid of alignedGrids(tokens, rows, options.board)) {
      const reading = readGrid(tokens, grid, options, true);
      if (reading && isConvincing(reading)) yield reading;
    }
    const ragged = raggedReading(tokens, rows);
    if (ragged) yield ragged;
  }
}

/** Nearly every visit is a knight's move from the last, so no other reading need be tried. */
export function isConvincing({ walk, evidence }: Reading): boolean {
  if (!isWalk(walk)) return false;
  return evidence >= Math.max(STRONG_EVIDENCE / 2, 1.9 * (walk.squares.length - 3));
}

function* regions(rows: Iterable<Row>): Generator<Row[]> {
  yield* parted(
    withoutLongLists(rows),
    (row, before) => row.afterText || row.place - before.place > WIDEST_STEP,
  );
}

/** Line after line of one or two numbers is no board, and would be costly to hold. */
function* withoutLongLists(rows: Iterable<Row>): Generator<Row> {
  let narrow = 0;
  for (const row of rows) {
    narrow = row.cells.length < 3 ? narrow + 1 : 0;
    if (narrow <= MOST_UNEVEN_ROWS) yield row;
  }
}

function* parted(rows: Iterable<Row>, parts: (row: Row, before: Row) => boolean): Generator<Row[]> {
  let group: Row[] = [];
  for (const row of rows) {
    if (group.length > 0 && parts(row, group[group.length - 1])) {
      yield group;
      group = [];
    }
    group.push(row);
  }
  if (group.length > 0) yield group;
}

function isEven(rows: readonly Row[]): boolean {
  return rows.every(({ cells }) => cells.length === rows[0].cells.length);
}

/** Short rows filled out on the right. Null if that would be mostly filling. */
function padded(rows: readonly Row[]): Row[] | null {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const total = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  if (width * rows.length > 2 * total) return null;
  return rows.map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, col) => row.cells[col] ?? EMPTY),
  }));
}

function* gridReadings(tokens: Tokens, rows: Row[], options: ReadOptions): Generator<Reading> {
  // A row with no number is an unvisited rank if its sign is used among the numbers too. Or it is a
  // rule, or the space between two boards, so the rows are tried without it as well.
  const numbered = rows.filter(({ cells }) => holdsNumber(tokens, cells));
  const choices = [numbered];
  if (numbered.length < rows.length) {
    const sign = (cell: number): number => (cell === EMPTY ? EMPTY : tokens.value[cell]);
    const isBlank = (cell: number): boolean => tokens.kind[cell] !== KIND.number;
    const signs = new Set(numbered.flatMap(({ cells }) => cells.filter(isBlank).map(sign)));
    const ranks = rows.filter(
      ({ cells }) =>
        !cells.every(isBlank) ||
        cells.filter((cell) => signs.has(sign(cell))).length >= Math.max(1, cells.length - 1),
    );
    if (ranks.length > numbered.length) choices.unshift(ranks);
  }
  const trimmed = withoutAsides(numbered);
  if (trimmed) choices.push(trimmed);
  for (const choice of choices) {
    for (const block of parted(choice, (a, b) => a.cells.length !== b.cells.length)) {
      for (const grid of boardsIn(tokens, block)) {
        const reading = readBoards(tokens, grid, options);
        if (reading) yield reading;
      }
      // Some other rows of the same width may touch a square board, above it or below.
      const { length: width } = block[0].cells;
      for (const part of block.length > width ? [block.slice(0, width), block.slice(-width)] : []) {
        const reading = readGrid(
          tokens,
          part.map(({ cells }) => cells),
          options,
          false,
        );
        if (reading && reading.evidence >= evidenceOf(width * width - 2, 0)) yield reading;
      }
    }
  }
}

/** A prompt's answer may share the first row's line, and a count the last's. Null if neither does. */
function withoutAsides(rows: readonly Row[]): Row[] | null {
  const width = rows.length >= 4 ? rows[1].cells.length : Infinity;
  const hasAside = ({ cells }: Row): boolean => cells.length > width && cells.length <= width + 3;
  const [first, last] = [rows[0], rows[rows.length - 1]];
  if (rows.length < 4 || !(hasAside(first) || hasAside(last))) return null;
  return [
    hasAside(first) ? { ...first, cells: first.cells.slice(-width) } : first,
    ...rows.slice(1, -1),
    hasAside(last) ? { ...last, cells: last.cells.slice(0, width) } : last,
  ];
}

/** Rows of one width may be one board, or several: set apart, or printed with nothing between. */
function* boardsIn(tokens: Tokens, block: readonly Row[]): Generator<Grid> {
  const grid = block.map(({ cells }) => cells);
  const step = block.reduce(
    (least, { place }, index) =>
      index === 0 ? least : Math.min(least, place - block[index - 1].place),
    Infinity,
  );
  const parts = [...parted(block, (row, before) => row.place - before.place > step)];
  if (parts.length > 1) {
    for (const part of parts) yield part.map(({ cells }) => cells);
  }
  yield grid;
  if (parts.length === 1) for (const first of [1, 0]) yield* stackedBoards(tokens, grid, first);
}

/** Boards with nothing between them can be counted by their first numbers. */
function* stackedBoards({ kind, value }: Tokens, grid: Grid, first: number): Generator<Grid> {
  const isStart = (cell: number): boolean => kind[cell] === KIND.number && value[cell] === first;
  const height = grid.length / grid.filter((cells) => cells.some(isStart)).length;
  if (!Number.isInteger(height) || height < 3 || height === grid.length) return;
  const stacked = Array.from({ length: grid.length / height }, (_, index) =>
    grid.slice(index * height, (index + 1) * height),
  );
  if (stacked.every((board) => board.some((cells) => cells.some(isStart)))) yield* stacked;
}

/** A matrix that has lost or gained a number: its rows no longer say which square is which. */
function raggedReading(tokens: Tokens, region: readonly Row[]): Reading | null {
  const rows = region.filter(({ cells }) => holdsNumber(tokens, cells));
  const width = rows.map(({ cells }) => cells.length).toSorted((a, b) => a - b)[rows.length >> 1];
  const odd = rows.filter(({ cells }) => cells.length !== width);
  const even = odd.length > 0 && odd.length <= rows.length / 3 && width >= 3 ? padded(rows) : null;
  if (!even) return null;
  const values = (some: readonly Row[]): number[] =>
    some.flatMap(({ cells }) => cells.map((cell) => tokens.value[cell]));
  const elsewhere = new Set(values(rows.filter(({ cells }) => cells.length === width)));
  const fresh = values(odd).filter(
    (number) => !elsewhere.has(number) && number <= width * rows.length,
  );
  const grid = even.map(({ cells }) => cells);
  const evidence = evidenceOf(linkCount(numbersOf(tokens, grid)), 0) - 1;
  if (fresh.length < values(odd).length / 2 || evidence < (width * rows.length) / 2) return null;
  const { cells } = odd[0];
  return {
    walk: message(
      {
        defaultMessage:
          'Line {line, number} has {count, plural, one {# number} other {# numbers}}, but the other rows of the matrix have {width, number}. Print every square, with a space between the numbers. Print 0 or a dot for a free square.',
      },
      { line: tokens.line[cells[0]], count: cells.length, width },
    ),
    rivals: [],
    evidence,
    weak: false,
    span: spanOf(grid),
  };
}
