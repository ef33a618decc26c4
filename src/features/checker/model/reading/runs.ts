import { isWord, KIND, gapBefore, recurringWords, type Tokens } from './tokens.ts';

/** Things of one kind that a list might be made of, each with the token where it begins. */
export interface Items {
  readonly tokens: Int32Array;
  readonly x: Int32Array;
  readonly y: Int32Array;
}

/** Items, with the break before each. */
export interface Run {
  readonly items: Items;
  readonly breaks: Uint8Array;
}

/** What stands between an item and the one before. */
export const BREAK = { none: 0, line: 1, paragraph: 2, title: 3 } as const;

function itemsWhere(
  { count }: Tokens,
  claimed: Uint8Array,
  test: (token: number) => boolean,
  x: (token: number) => number,
  y: (token: number) => number,
): Items {
  const places = new Int32Array(count);
  let found = 0;
  for (let token = 0; token < count; token++)
    if (!claimed[token] && test(token)) places[found++] = token;
  const tokens = places.subarray(0, found);
  return { tokens, x: tokens.map(x), y: tokens.map(y) };
}

/** `c5`, with files and ranks from 1. */
export function squareItems(tokens: Tokens, claimed: Uint8Array): Items {
  const { kind, link, value } = tokens;
  return itemsWhere(
    tokens,
    claimed,
    (at) => kind[at] === KIND.square,
    (at) => link[at] + 1,
    (at) => value[at],
  );
}

/** `(c, 5)` and `c 5`. */
export function letteredItems(tokens: Tokens, claimed: Uint8Array): Items {
  const { kind, value, line, count } = tokens;
  return itemsWhere(
    tokens,
    claimed,
    (at) =>
      kind[at] === KIND.letter &&
      at + 1 < count &&
      kind[at + 1] === KIND.number &&
      line[at] === line[at + 1],
    (at) => value[at] + 1,
    (at) => value[at + 1],
  );
}

/** Two numbers that punctuation makes a pair: `(3, 4)`, `[3][4]`, `(3 . 4)`, `3,4`, `3/5`. */
export function pairItems(tokens: Tokens, claimed: Uint8Array): Items {
  const { kind, value, count } = tokens;
  const partner = (at: number): number => at + (kind[at + 1] === KIND.blank ? 2 : 1);
  const isPair = (at: number): boolean => {
    const second = partner(at);
    if (kind[at] !== KIND.number || second >= count || kind[second] !== KIND.number) return false;
    const [before, between, after] = [at, second, second + 1].map((token) =>
      gapBefore(tokens, token),
    );
    if (/^[,/:;|-]$/.test(between) && second === at + 1)
      return before !== between && after !== between;
    const joins = between === '][' || /^[\s,;:/|"']*$/.test(between);
    return joins && /[([{<]/.test(before.trimEnd().slice(-2)) && /^[\s"']*[)\]}>]/.test(after);
  };
  return itemsWhere(
    tokens,
    claimed,
    isPair,
    (at) => value[at],
    (at) => value[partner(at)],
  );
}

/** Every number, with the next number as its `y`, so that a list may take them singly or in twos. */
export function numberItems(tokens: Tokens, claimed: Uint8Array): Items {
  const { kind, value } = tokens;
  const items = itemsWhere(
    tokens,
    claimed,
    (at) => kind[at] === KIND.number,
    (at) => value[at],
    () => 0,
  );
  return { ...items, y: items.x.subarray(1) };
}

/**
 * Numbered moves may be printed in columns, last first, or as a dictionary from square to number.
 * Their numbers then give the order. `length` is how many tokens an item takes.
 */
export function inMoveOrder(tokens: Tokens, items: Items, length: number): Items {
  const isKey = items.tokens.length > 0 && /[:=]/.test(gapBefore(tokens, items.tokens[0] + length));
  return (
    (isKey ? byNumberAt(tokens, items, length) : null) ?? byNumberAt(tokens, items, -1) ?? items
  );
}

/** Null unless the numbers at this offset from the items count them off. */
function byNumberAt({ kind, value, line }: Tokens, items: Items, offset: number): Items | null {
  const { tokens: places } = items;
  const numbered = places
    .map((_, item) => item)
    .filter((item) => {
      const number = places[item] + offset;
      return kind[number] === KIND.number && line[number] === line[places[item]];
    });
  const numberOf = (item: number): number => value[places[item] + offset];
  const least = numbered.some((item) => numberOf(item) === 0) ? 0 : 1;
  const [x, y] = [items.x.slice(), items.y.slice()];
  const isTaken = new Uint8Array(numbered.length);
  for (const item of numbered) {
    const move = numberOf(item) - least;
    if (isTaken[move] !== 0) return null;
    isTaken[move] = 1;
    [x[numbered[move]], y[numbered[move]]] = [items.x[item], items.y[item]];
  }
  return { tokens: places, x, y };
}

/** The words in a list's own pattern, such as "Move" and "row", come round within this many items. */
const LONGEST_PATTERN = 8;
const WITHIN_ONE = [-1, 1];
const WITHIN_THREE = [-3, -2, -1, 1, 2, 3];

/** The break before each item. `prefixes` lets a word begin every line without parting them. */
export function breaksOf(tokens: Tokens, items: Items, prefixes: boolean): Uint8Array {
  const { line, count } = tokens;
  const places = items.tokens;
  const breaks = new Uint8Array(places.length);
  if (places.length === 0) return breaks;
  const itemsBefore = new Int32Array(count);
  for (let [token, seen] = [0, 0]; token < count; token++) {
    itemsBefore[token] = seen;
    if (places[seen] === token) seen++;
  }
  const recurs = recurringWords(tokens, (a, b) => {
    const between = itemsBefore[b] - itemsBefore[a];
    return (
      between > 0 &&
      (between <= (prefixes ? 3 : LONGEST_PATTERN) ||
        (prefixes && between < 12 && line[b] - line[a] === 1))
    );
  });
  const titled = new Uint8Array(line[count - 1] + 1);
  for (let token = 0; token < count; token++) {
    if (!isWord(tokens, token) || recurs[token]) continue;
    titled[line[token]] = 1;
    if (itemsBefore[token] < breaks.length) breaks[itemsBefore[token]] = BREAK.title;
  }
  breaks[0] = BREAK.title;

  const starts = places
    .map((_, item) => item)
    .filter((item) => item === 0 || line[places[item]] !== line[places[item - 1]]);
  const size = (index: number): number => (starts[index + 1] ?? places.length) - starts[index];
  const step = (index: number): number =>
    index > 0 && index < starts.length
      ? line[places[starts[index]]] - line[places[starts[index] - 1]]
      : 0;
  // A prompt's answer, or a count, on a line of its own.
  const isAside = (index: number): boolean =>
    titled[line[places[starts[index]]]] === 1 &&
    size(index) <= 3 &&
    size(index) <= Math.max(prefixes ? 1 : 2, size(index + 1) - 1);
  for (let index = 1; index < starts.length; index++) {
    const isHeader =
      breaks[starts[index - 1]] === BREAK.title &&
      2 * size(index - 1) < size(index) &&
      size(index - 1) <= 2;
    // With one item a line, as in indented JSON, the spacing comes round only once an entry.
    const near = size(index) === 1 ? WITHIN_THREE : WITHIN_ONE;
    const isSetApart = step(index) > 1 && near.every((on) => step(index + on) < step(index));
    const strength =
      isHeader || isAside(index - 1) || isAside(index) || isSetApart ? BREAK.paragraph : BREAK.line;
    breaks[starts[index]] = Math.max(breaks[starts[index]], strength);
  }
  return breaks;
}

/** The stretches between breaks of at least this strength, as `[first, end]`. */
export function* runsOf(breaks: Uint8Array, strength: number): Generator<[number, number]> {
  for (let [first, item] = [0, 1]; item <= breaks.length; item++) {
    if (item < breaks.length && breaks[item] < strength) continue;
    yield [first, item];
    first = item;
  }
}
