import { attempt, InputError } from '../core/input-error.ts';
import {
  codeOfIncrements,
  DOWN,
  MOVE_CODES,
  type MoveCode,
  type MoveOrder,
  RIGHT,
} from '../core/moves.ts';
import { message, type Message, say } from '../text/say.ts';
import { listed } from '../text/words.ts';

/** How a program's (x, y) lies on the board. `xIsRow` is the `board[x][y]` of many textbooks. */
export type Axes = 'yDown' | 'yUp' | 'xIsRow';

type Pair = readonly [x: number, y: number];

export interface MoveTable {
  readonly order: MoveOrder;
  /** The axes used, which differ from those asked for if the arrays' names say "row". */
  readonly axes: Axes;
}

const FIELD = 'move table';
const MOST_WRONG_ENTRIES = 3;
const NUMBER = /[-+]?\s*\d+(?:\.\d+)?/g;
const ROW_NAME = /row|rank|lin|^d_?[ri]s?$|^r$/i;
const Y_NAME = /^d?_?y|y_?s?$|vert/i;
const X_NAME = /^d?_?x|x_?s?$|hor|col|file|^d_?[cj]s?$|^c$/i;

export function incrementsOf(code: MoveCode, axes: Axes): Pair {
  if (axes === 'xIsRow') return [DOWN[code], RIGHT[code]];
  return [RIGHT[code], axes === 'yUp' ? -DOWN[code] : DOWN[code]];
}

/** What is wrong with a table. Entries count from 1. */
export type TableFault =
  | { readonly kind: 'noMove'; readonly entry: number; readonly pair: Pair }
  | { readonly kind: 'repeat'; readonly entry: number; readonly pair: Pair; readonly first: number }
  | { readonly kind: 'missing'; readonly pairs: readonly Pair[] };

/** Reads the increments out of a student's code: two arrays, or eight pairs, in any language. */
export function parseMoveTable(code: string, asked: Axes): MoveTable {
  const { pairs, axes } = readTable(withoutNoise(code), asked);
  const faults = faultsOf(pairs, axes);
  if (faults.length > 0) throw new InputError(FIELD, tableFaultsMessage(faults));
  return { order: pairs.flatMap((pair) => codeOf(pair, axes) ?? []), axes };
}

/** The faults of the table in a whole program, or null if no table is found there. */
export function tableFaultsIn(program: string): TableFault[] | null {
  const code = tableIn(withoutNoise(program));
  const table = code === null ? null : attempt(() => readTable(code, 'yDown'));
  return table === null || table instanceof InputError ? null : faultsOf(table.pairs, table.axes);
}

/** An increment, with the names that objects and constructors put before it. */
const ENTRY = String.raw`(?:(?:new )?[A-Z]\w{0,20} ?[({] ?)?(?:['"]?\w{1,5}['"]?: ?)?[-+]?\d(?![\w.])`;
const LITERAL = new RegExp(String.raw`(?<![\w.])${ENTRY}(?:[\s,()[\]{}]{1,80}${ENTRY}){5,31}`, 'g');
const ONE_AT_A_TIME = /\w{1,30} ?\[\d\] *:?= *[-+]?[1-3]\b/g;

/** The lists of small numbers, with a −2 among them, that make up a program's table. */
function tableIn(program: string): string | null {
  const withoutSizes = program.replaceAll(/(?<=\w) ?(?:\[\d*\])+/g, '');
  const lists = Array.from(withoutSizes.matchAll(LITERAL), ([literal]) =>
    numbersIn(literal),
  ).filter(
    (numbers) =>
      numbers.includes(-2) &&
      numbers.filter((number) => [1, 2].includes(Math.abs(number))).length >= numbers.length / 2,
  );
  const long = lists.find(({ length }) => length >= 12);
  if (long) {
    // Two rows of eight in one literal have a bracket after the eighth number, and none before it.
    const rows = Array.from(program.matchAll(/[[{(]([^[\]{}()]*)[\]})]/g), ([, row]) =>
      numbersIn(row),
    ).filter((row) => 2 * row.length === long.length && long.join().includes(row.join()));
    return rows.length >= 2 ? arraysOf(rows) : long.join(' ');
  }
  if (lists.length >= 2) return arraysOf(lists);
  const assignments = program.match(ONE_AT_A_TIME) ?? [];
  return assignments.length >= 12 ? assignments.join('\n') : null;
}

function arraysOf([first, second]: readonly number[][]): string {
  return `[${first.join()}] [${second.join()}]`;
}

function readTable(text: string, asked: Axes): { pairs: Pair[]; axes: Axes } {
  const { pairs, rowsFirst } = readArrays(text) ?? { pairs: readPairs(text), rowsFirst: false };
  return {
    pairs: rowsFirst && asked === 'yUp' ? pairs.map(([x, y]): Pair => [y, x]) : pairs,
    axes: rowsFirst && asked === 'yDown' ? 'xIsRow' : asked,
  };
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
      message(
        {
          defaultMessage:
            'One array has {first, plural, one {# number} other {# numbers}} and the other has {second, number}. Each array needs 8 numbers, one for each move.',
        },
        { first: xs.length, second: ys.length },
      ),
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
      message(
        {
          defaultMessage:
            'The text holds {count, plural, =0 {no numbers} one {# number} other {# numbers}}, but a move table needs 16. Paste two arrays of 8 numbers, or 8 pairs such as (2, -1).',
        },
        { count: numbers.length },
      ),
    );
  }
  return numbers.flatMap((x, index): Pair[] => (index % 2 === 0 ? [[x, numbers[index + 1]]] : []));
}

function codeOf([x, y]: Pair, axes: Axes): MoveCode | null {
  return axes === 'xIsRow' ? codeOfIncrements(y, x) : codeOfIncrements(x, axes === 'yUp' ? -y : y);
}

function faultsOf(pairs: readonly Pair[], axes: Axes): TableFault[] {
  const codes = pairs.map((pair) => codeOf(pair, axes));
  const wrong = codes.flatMap((code, index): TableFault[] => {
    const [entry, pair, first] = [index + 1, pairs[index], codes.indexOf(code) + 1];
    if (code === null) return [{ kind: 'noMove', entry, pair }];
    return first < entry ? [{ kind: 'repeat', entry, pair, first }] : [];
  });
  const missing = MOVE_CODES.filter((code) => !codes.includes(code));
  const lacks: TableFault = {
    kind: 'missing',
    pairs: missing.map((code) => incrementsOf(code, axes)),
  };
  return [...wrong.slice(0, MOST_WRONG_ENTRIES), ...(missing.length > 0 ? [lacks] : [])];
}

export function tableFaultsMessage(faults: readonly TableFault[]): Message {
  return message(
    {
      defaultMessage: '{faults} The table must list each of the knight’s 8 moves once.',
      description: 'The faults are whole sentences.',
    },
    { faults: faults.map(faultText).join(' ') },
  );
}

function show([x, y]: Pair): string {
  return `(${x}, ${y})`;
}

function faultText(fault: TableFault): string {
  if (fault.kind === 'missing') {
    return say(
      {
        defaultMessage:
          '{count, plural, one {The move {pairs} is missing.} other {The moves {pairs} are missing.}}',
      },
      { count: fault.pairs.length, pairs: listed(fault.pairs.map(show)) },
    );
  }
  const [entry, pair] = [fault.entry, show(fault.pair)];
  return fault.kind === 'noMove'
    ? say(
        { defaultMessage: 'Entry {entry, number} is {pair}, which is not a knight’s move.' },
        { entry, pair },
      )
    : say(
        { defaultMessage: 'Entry {entry, number} is {pair}, the same as entry {first, number}.' },
        { entry, pair, first: fault.first },
      );
}
