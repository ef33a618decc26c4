import { area, type Board, fileIndex } from '../../../../core/board.ts';
import { trimmed } from './list-ends.ts';
import { boxOf, holds, type Listing, turned, walkOfList } from './listed-walk.ts';
import { evidenceOf, type Reading, type ReadOptions, STRONG_EVIDENCE } from './reading.ts';
import {
  BREAK,
  breaksOf,
  inMoveOrder,
  type Items,
  letteredItems,
  pairItems,
  type Run,
  runsOf,
  squareItems,
} from './runs.ts';
import { gapBefore, isWord, type Tokens } from './tokens.ts';
import {
  bestStride,
  emptyTrail,
  extendTrail,
  leapsIn,
  listsIn,
  stridesOf,
  type Trail,
} from './trails.ts';

interface Notation {
  readonly layout: 'squares' | 'pairs';
  /** `numbers` are all the unclaimed numbers, which several notations share. */
  readonly items: (tokens: Tokens, claimed: Uint8Array, numbers: Items) => Items;
  /** How many items an entry may have, with its move number and whatever else is printed. */
  readonly periods: readonly [least: number, most: number];
  /** Its punctuation shows it to be a list, even if the moves are all wrong. */
  readonly isPlain: boolean;
}

/** Two digits as one number: 12 is row 1, column 2. */
function digitItems(_tokens: Tokens, _claimed: Uint8Array, { tokens, x }: Items): Items {
  return {
    tokens,
    x: x.map((number) => (number < 100 ? Math.floor(number / 10) : -1)),
    y: x.map((number) => number % 10),
  };
}

const NOTATIONS: readonly Notation[] = [
  { layout: 'squares', items: squareItems, periods: [1, 4], isPlain: true },
  { layout: 'pairs', items: pairItems, periods: [1, 3], isPlain: true },
  { layout: 'squares', items: letteredItems, periods: [1, 2], isPlain: false },
  {
    layout: 'pairs',
    items: (_tokens, _claimed, numbers) => numbers,
    periods: [2, 8],
    isPlain: false,
  },
  { layout: 'pairs', items: digitItems, periods: [1, 2], isPlain: false },
];

/** Every stretch of the unclaimed text that can be read as a list of squares or of coordinates. */
export function* pointReadings(
  tokens: Tokens,
  claimed: Uint8Array,
  numbers: Run,
  options: ReadOptions,
): Generator<Reading> {
  for (const notation of NOTATIONS) {
    if (options.layout && options.layout !== notation.layout) continue;
    const found = notation.items(tokens, claimed, numbers.items);
    const items = notation.isPlain
      ? inMoveOrder(tokens, found, notation.layout === 'pairs' ? 2 : 1)
      : found;
    const takesTwo = notation.periods[0] === 2;
    const breaks =
      items.tokens === numbers.items.tokens
        ? numbers.breaks
        : breaksOf(tokens, items, notation.isPlain);
    const trail = emptyTrail();
    for (const [first, end] of runsOf(breaks, BREAK.paragraph)) {
      const stride = bestStride(
        items,
        stridesOf(first, takesTwo ? end - 1 : end, ...notation.periods),
      );
      if (stride) extendTrail(trail, items, breaks, stride, first);
    }
    if (!notation.isPlain && leapsIn(trail) < 2) continue;
    for (const list of listsIn(trail)) {
      const reading = readList(tokens, trimmed(tokens, list), notation, options);
      if (reading) yield reading;
    }
  }
}

function readList(
  tokens: Tokens,
  list: Trail,
  notation: Notation,
  options: ReadOptions,
): Reading | null {
  const { length } = list.x;
  const leaps = leapsIn(list);
  const evidence = evidenceOf(leaps, length - 1 - leaps);
  const extra = notation.items === squareItems || notation.items === digitItems ? 0 : 1;
  const span = [list.tokens[0], list.tokens[length - 1] + extra] as const;
  const isWhole = span[0] === 0 && span[1] === tokens.count - 1;
  const weak = evidence < STRONG_EVIDENCE;
  if (weak) {
    const isLegal = leaps === length - 1 && length >= 3;
    const isShown = notation.isPlain
      ? isWhole || isLegal || (length >= 3 && isBare(tokens, span))
      : isWhole && isLegal && extra > 0;
    if (!isShown) return null;
  }
  if (list.x.filter((x, at) => x < 0 || list.y[at] < 0).length > length / 4) return null;

  // Digits that run from 0 to 9 are the flat indices of a board ten wide.
  if (notation.items === digitItems && list.y.includes(0) && list.y.includes(9)) return null;

  const listing = listingOf(tokens, list, notation, options);
  // Numbers that merely come in twos, such as dates, are far apart.
  const box = boxOf(listing);
  if (weak && leaps < length - 1 && Math.max(box.cols, box.rows) > 26) return null;
  const read = walkOfList(
    length === 1 && area(box) > 1 ? { ...listing, stated: null } : listing,
    options,
  );
  return (
    read && {
      ...read,
      evidence: Math.max(evidence, 1 + length / 8),
      weak: weak && !(leaps >= 2 && length >= 12),
      span,
    }
  );
}

/** Words are at most a third of it: "Move 2: a1" may be a list, and a sentence is not. */
function isBare(tokens: Tokens, [first, last]: Reading['span']): boolean {
  let words = 0;
  for (let token = first; token <= last; token++) if (isWord(tokens, token)) words++;
  return words <= (last - first + 1) / 3;
}

const KNIGHT_FILES = fileIndex('na');

function listingOf(
  tokens: Tokens,
  list: Trail,
  { layout }: Notation,
  options: ReadOptions,
): Listing {
  const { x, y } = list;
  const stated = statedBoard(tokens, list.tokens[0]);
  const hasZero = x.includes(0) || y.includes(0);
  if (layout === 'squares') {
    // Some programs print a row's index as the rank, so that a0 is a corner.
    const from = y.filter((rank) => rank === 0).length > 2 ? 1 : 0;
    const along = from === 0 ? y : y.map((rank) => rank + 1);
    const noun = from === 0 ? 'chess squares' : 'chess squares with ranks from 0';
    // In capitals, NA1 is the knight on a1, unless the board is wide enough to have a file NA.
    const isNamed =
      (options.board?.cols ?? 0) <= KNIGHT_FILES &&
      x.every((file) => file > KNIGHT_FILES && file <= KNIGHT_FILES + 26);
    const across = isNamed ? x.map((file) => file - KNIGHT_FILES) : x;
    return { layout, noun, across, along, upwards: true, numberedFrom: 1, stated };
  }
  const numberedFrom = options.numberedFrom ?? (hasZero ? 0 : 1);
  const common = { layout, numberedFrom, stated };
  const second = list.tokens[Math.min(1, x.length - 1)];
  if (gapBefore(tokens, second + 1).trim() === '/') {
    return { ...common, noun: 'file/rank fractions', across: x, along: y, upwards: true };
  }
  const rowFirst = { ...common, noun: '(row, column) pairs', across: y, along: x, upwards: false };
  const columnFirst = {
    ...common,
    noun: '(column, row) pairs',
    across: x,
    along: y,
    upwards: false,
  };
  const label = tokens.text.slice(Math.max(0, tokens.start[second] - 12), tokens.start[second]);
  const [likelier, other] = /\b(?:x|col|column|file)\W*$/i.test(label)
    ? [columnFirst, rowFirst]
    : [rowFirst, columnFirst];
  const box = boxOf(likelier);
  const { board } = options;
  return board && !holds(board, box) && holds(board, turned(box)) ? other : likelier;
}

const TITLE_LENGTH = 160;

/** A size such as 8x8 in the title just before a list. */
function statedBoard({ text, start }: Tokens, token: number): Board | null {
  const title = text.slice(Math.max(0, start[token] - TITLE_LENGTH), start[token]);
  const size = [...title.matchAll(/(?<![\w.])(\d{1,4}) ?(?:[x*]|by) ?(\d{1,4})(?!\w)/gi)].at(-1);
  // If many numbers follow it, it was the title of another board.
  if (!size || (title.slice(size.index).match(/\d+/g) ?? []).length > 12) return null;
  return { cols: Number(size[1]), rows: Number(size[2]) };
}
