import { InputError } from '../core/input-error.ts';
import {
  codeOfIncrements,
  DOWN,
  MOVE_CODES,
  type MoveCode,
  type MoveOrder,
  RIGHT,
} from '../core/moves.ts';
import { counted, listed } from '../text/words.ts';

/** How a program's (x, y) lies on the board. `xIsRow` is the `board[x][y]` of many textbooks. */
export type Axes = 'yDown' | 'yUp' | 'xIsRow';

type Pair = readonly [x: number, y: number];

export interface MoveTable {
  readonly order: MoveOrder;
  /** The axes used, which differ from those asked for if the arrays' names say "row". */
  readonly axes: Axes;
}

const FIELD = 'move table';
const NUMBER = /[-+]?\s*\d+(?:\.\d+)?/g;
const ROW_NAME = /row|rank|lin|^d_?[ri]s?$|^r$/i;
const Y_NAME = /^d?_?y|y_?s?$|vert/i;
const X_NAME = /^d?_?x|x_?s?$|hor|col|file|^d_?[cj]s?$|^c$/i;

export function incrementsOf(code: MoveCode, axes: Axes): Pair {
  if (axes === 'xIsRow') return [DOWN[code], RIGHT[code]];
  return [RIGHT[code], axes === 'yUp' ? -DOWN[code] : DOWN[code]];
}

/** Reads the increments out of a student's code: two arrays, or eight pairs, in any language. */
export function parseMoveTable(code: string, asked: Axes): MoveTable {
  const text = withoutNoise(code);
  const { pairs, rowsFirst } = readArrays(text) ?? { pairs: readPairs(text), rowsFirst: false };
  const axes = rowsFirst && asked === 'yDown' ? 'xIsRow' : asked;
  const oriented = rowsFirst && asked === 'yUp' ? pairs.map(([x, y]): Pair => [y, x]) : pairs;
  return { order: toOrder(oriented, axes), axes };
}

/** Drops comments and what only looks like a number, and makes every minus sign a hyphen. */
function withoutNoise(code: string): string {
  return code
    .normalize('NFKC')
    .replaceAll(/[−–—]/g, '-')
    .replaceAll(/\/\*[^]*?\*\/|(?:\/\/|#).*/g, '')
    .replaceAll(/<[^<>]*>|\[\s*\w+\s*;\s*\d+\s*\]|\[\s*\d+\s*\.\.\s*\d+\s*\]/g, '')
    .replaceAll(/\b(?:[iu](?:8|16|32|64)|u?int\d+(?:_t)?)\b/g, 'int');
}

function numbersIn(text: string): number[] {
  const bare = text.replaceAll(/[A-Za-z_]\w*(?:\s*\[\s*\d*\s*\])*/g, ' ');
  return Array.from(bare.matchAll(NUMBER), ([number]) => Number(number.replaceAll(/\s/g, '')));
}

/** Each name that is given numbers, whole (`dx = {…}`) or one at a time (`dx[3] = -2`). */
function namedArrays(text: string): Map<string, number[]> {
  const assignment = /([A-Za-z_]\w*)\s*(?:\[\s*(\w*)\s*\])*\s*(?::[^=\n]*=|=|:|<-|(?=\{))/g;
  const heads = [...text.matchAll(assignment)];
  const arrays = new Map<string, Map<number, number>>();
  for (const [place, head] of heads.entries()) {
    const values = numbersIn(text.slice(head.index + head[0].length, heads[place + 1]?.index));
    const items = arrays.get(head[1]) ?? new Map<number, number>();
    const index = values.length === 1 && /^\d+$/.test(head[2] ?? '') ? Number(head[2]) : null;
    for (const value of values) items.set(index ?? items.size, value);
    arrays.set(head[1], items);
  }
  const inOrder = [...arrays].map(([name, items]): [string, number[]] => {
    return [name, [...items].toSorted(([a], [b]) => a - b).map(([, value]) => value)];
  });
  return new Map(inOrder.filter(([, values]) => values.length > 2));
}

function readArrays(text: string): { pairs: Pair[]; rowsFirst: boolean } | null {
  let arrays = [...namedArrays(text)];
  if (arrays.length !== 2) {
    // With no names to go by, two brackets or lines of several numbers are x, then y.
    const groups = (/[[{(]/.test(text) ? text.split(/[\]})]/) : text.split(/[\n;]/)).map(numbersIn);
    arrays = groups.filter((values) => values.length > 2).map((values) => ['', values]);
  }
  if (arrays.length !== 2) return null;

  const rowsFirst = arrays.some(([name]) => ROW_NAME.test(name));
  const [firstName, secondName] = arrays.map(([name]) => name);
  const reversed = rowsFirst
    ? !ROW_NAME.test(firstName)
    : Y_NAME.test(firstName) && X_NAME.test(secondName);
  const [[, xs], [, ys]] = reversed ? arrays.toReversed() : arrays;
  if (xs.length !== ys.length) {
    throw new InputError(
      FIELD,
      `one array has ${xs.length} numbers and the other has ${ys.length}. Give each 8, one for each move.`,
    );
  }
  return { pairs: xs.map((x, index) => [x, ys[index]]), rowsFirst };
}

function readPairs(text: string): Pair[] {
  const arrays = [...namedArrays(text).values()];
  const numbers = arrays.length === 1 ? arrays[0] : numbersIn(text);
  if (numbers.length === 0 || numbers.length % 2 === 1) {
    throw new InputError(
      FIELD,
      `it holds ${counted(numbers.length, 'number')}. Paste two arrays of 8, or 8 pairs such as (2, -1).`,
    );
  }
  return numbers.flatMap((x, index): Pair[] => (index % 2 === 0 ? [[x, numbers[index + 1]]] : []));
}

function toOrder(pairs: readonly Pair[], axes: Axes): MoveOrder {
  const show = ([x, y]: Pair): string => `(${x}, ${y})`;
  const faults: string[] = [];
  const codes = pairs.map(([x, y]) => {
    return axes === 'xIsRow'
      ? codeOfIncrements(y, x)
      : codeOfIncrements(x, axes === 'yUp' ? -y : y);
  });
  for (const [index, code] of codes.entries()) {
    const entry = `entry ${index + 1}, ${show(pairs[index])},`;
    const first = codes.indexOf(code);
    if (code === null) faults.push(`${entry} is no knight’s move`);
    else if (first < index) faults.push(`${entry} repeats entry ${first + 1}`);
  }
  const missing = MOVE_CODES.filter((code) => !codes.includes(code));
  if (faults.length === 0 && missing.length === 0) return codes.filter((code) => code !== null);

  const shown = faults.slice(0, 3);
  if (missing.length > 0) {
    const moves = listed(missing.map((code) => show(incrementsOf(code, axes))));
    shown.push(`${moves} ${missing.length > 1 ? 'are' : 'is'} missing`);
  }
  throw new InputError(FIELD, `${shown.join('; ')}. List each of the 8 moves once.`);
}
