import { evidenceOf, isLeap } from './reading.ts';
import { BREAK, type Items } from './runs.ts';

/** Points in the order that they were listed, each with the break before it. */
export interface Trail {
  readonly tokens: number[];
  readonly x: number[];
  readonly y: number[];
  readonly breaks: number[];
}

export function emptyTrail(): Trail {
  return { tokens: [], x: [], y: [], breaks: [] };
}

export function sliceTrail({ tokens, x, y, breaks }: Trail, from: number, to?: number): Trail {
  return {
    tokens: tokens.slice(from, to),
    x: x.slice(from, to),
    y: y.slice(from, to),
    breaks: breaks.slice(from, to),
  };
}

export function leapsIn({ x, y }: Record<'x' | 'y', ArrayLike<number>>): number {
  let leaps = 0;
  for (let at = 1; at < x.length; at++) if (isLeap(x[at] - x[at - 1], y[at] - y[at - 1])) leaps++;
  return leaps;
}

const FEWEST_TO_FILL = 12;

/**
 * Whether the points take nearly every square of their box once, and not just in the order of its
 * rows. Only a list of visits does that, however wrong its moves are.
 */
export function fillsItsBox({ x, y }: Pick<Trail, 'x' | 'y'>): boolean {
  const { length } = x;
  if (length < FEWEST_TO_FILL || x.every((first, at) => at === 0 || first >= x[at - 1]))
    return false;
  const [across, down] = [extentOf(x), extentOf(y)];
  return (
    Math.min(across, down) >= 3 &&
    length >= 0.75 * across * down &&
    new Set(x.map((first, at) => first * down + y[at])).size === length
  );
}

/** Enough items to find a pattern by. */
export const SAMPLE = 600;

/** Every `period`th item, from `first` up to `end`. */
export interface Stride {
  readonly first: number;
  readonly end: number;
  readonly period: number;
}

/** Each way to take one item of every few. The others are move numbers, ratings and the like. */
export function* stridesOf(
  first: number,
  end: number,
  least: number,
  most: number,
): Generator<Stride> {
  for (let period = least; period <= Math.max(least, Math.min(most, (end - first) / 3)); period++) {
    for (let phase = 0; phase < period; phase++) yield { first: first + phase, end, period };
  }
}

/** A longer run that opens with hardly a knight's move is a runaway log, and is not read on. */
const LONGEST_NOISE = 100_000;

/** The stride that is most like a knight's path. */
export function bestStride({ x, y }: Items, strides: Iterable<Stride>): Stride | null {
  let [best, mostEvidence, isNoise]: [Stride | null, number, boolean] = [null, -Infinity, false];
  let hasPath = false;
  for (const stride of strides) {
    const { first, period } = stride;
    let [leaps, others] = [0, 0];
    for (let at = first + period; at < Math.min(stride.end, first + SAMPLE); at += period) {
      // A table may name each square twice, which is no move there and back.
      const goesBack = x[at] === x[at - 2 * period] && y[at] === y[at - 2 * period];
      if (!goesBack && isLeap(x[at] - x[at - period], y[at] - y[at - period])) leaps++;
      else others++;
    }
    if (
      !hasPath &&
      leaps <= others &&
      stride.end - first <= SAMPLE &&
      fillsItsBox(pointsAlong({ x, y }, stride))
    )
      return stride;
    hasPath ||= leaps > 4 * others && leaps >= FEWEST_TO_FILL;
    // The plainest stride stands unless another is mostly knight's moves.
    const evidence = evidenceOf(leaps, others);
    if (best === null || (evidence > mostEvidence + 1 && leaps > others))
      [best, mostEvidence, isNoise] = [stride, evidence, leaps < others / 10];
  }
  return best && isNoise && best.end - best.first > LONGEST_NOISE ? null : best;
}

function pointsAlong(
  { x, y }: Pick<Items, 'x' | 'y'>,
  { first, end, period }: Stride,
): Pick<Trail, 'x' | 'y'> {
  const places = Array.from(
    { length: Math.ceil((end - first) / period) },
    (_, at) => first + at * period,
  );
  return { x: places.map((at) => x[at]), y: places.map((at) => y[at]) };
}

/** Adds a stride's points. If each entry is a move, "from here to there", the list needs both its ends. */
export function extendTrail(
  trail: Trail,
  items: Items,
  breaks: Uint8Array,
  stride: Stride,
  runStart: number,
): void {
  const { x, y } = items;
  const { first, end, period } = stride;
  const add = (at: number, since: number): void => {
    let strength = 0;
    for (let item = since; item <= at; item++) strength = Math.max(strength, breaks[item]);
    trail.tokens.push(items.tokens[at]);
    trail.x.push(x[at]);
    trail.y.push(y[at]);
    trail.breaks.push(strength);
  };
  const last = first + period * Math.floor((end - 1 - first) / period);
  /** The offset within an entry that repeats the point of the entry `ahead` of it. */
  const echoOf = (ahead: 1 | -1): number | undefined =>
    Array.from({ length: period - 1 }, (_, index) => ahead * (index + 1)).find((offset) => {
      let [echoes, entries] = [0, 0];
      for (let at = first + period; at < Math.min(last, first + SAMPLE); at += period, entries++) {
        const other = at + ahead * period;
        if (x[at + offset] === x[other] && y[at + offset] === y[other]) echoes++;
      }
      return echoes > 0.8 * entries;
    });
  if (last < first) return;
  const [origin, destination] = [first + (echoOf(-1) ?? 0), last + (echoOf(1) ?? 0)];
  const hasOrigin = origin < first && origin >= runStart;
  if (hasOrigin) add(origin, runStart);
  add(first, hasOrigin ? first : runStart);
  for (let at = first + period; at <= last; at += period) add(at, at - period + 1);
  if (destination > last && destination < end) add(destination, last + 1);
}

/** Parts a trail into lists. A break parts nothing where the knight simply moves on. */
export function* listsIn(trail: Trail): Generator<Trail> {
  const { x, y, breaks } = trail;
  const key = (at: number): number => x[at] * 16_411 + y[at];
  const leapsTo = (at: number): boolean => isLeap(x[at] - x[at - 1], y[at] - y[at - 1]);
  let first = 0;
  let seen = new Set<number>();
  let leaps = 0;
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];

  /** A search may print its whole path on a new line after every move. */
  const beginsAgain = (at: number): boolean => {
    const opensLine = (place: number): boolean =>
      breaks[place] > BREAK.none && key(place) === key(first);
    const goesToAndFro = breaks[at + 2] === BREAK.none && key(at + 2) === key(at);
    return (
      opensLine(at) &&
      (at - first === 1 || breaks[at - 1] === BREAK.none) &&
      (opensLine(at + 1) || (breaks[at + 1] === BREAK.none && !goesToAndFro))
    );
  };

  const endsBefore = (at: number): boolean => {
    const movesOn = leapsTo(at) && !seen.has(key(at));
    // One knight's move across a title may be chance, so those on either side must be sound too.
    const isAmidMoves =
      (at - first === 1 || leapsTo(at - 1)) &&
      (leapsTo(at + 1) || (breaks[at + 1] ?? BREAK.title) >= BREAK.paragraph);
    if (breaks[at] >= BREAK.paragraph) return !(movesOn && isAmidMoves);
    if (movesOn) return false;
    if (beginsAgain(at)) return true;
    // Only a path can be seen to end. A list of wrong or undone moves may fill a box or repeat itself by chance.
    if (2 * leaps < at - first - 1 || at - first > seen.size + 2) return false;
    const isFull = seen.size >= 12 && seen.size === (right - left + 1) * (bottom - top + 1);
    const goesOn = leapsTo(at + 1) && leapsTo(at + 2) && leapsTo(at + 3);
    if (isFull) return goesOn || (breaks[at] > BREAK.none && !seen.has(key(at)));
    const retraces = [0, 1, 2].every((on) => seen.has(key(at + on)));
    return breaks[at] > BREAK.none && seen.size >= 5 && !leapsTo(at) && goesOn && retraces;
  };
  /** A start that was announced apart belongs to the list, even if the first move is bad. */
  const lacksOnly = (at: number): boolean =>
    breaks[at] === BREAK.title &&
    seen.size >= 11 &&
    seen.size + 1 === (right - left + 1) * (bottom - top + 1) &&
    !seen.has(key(at)) &&
    x[at] >= left &&
    x[at] <= right &&
    y[at] >= top &&
    y[at] <= bottom;
  /** A start or a size that was announced just before the list is no part of it. */
  const opensWithEcho = (end: number): boolean => {
    if (end - first < 3 || breaks[first + 1] === BREAK.none) return false;
    const rest = sliceTrail(trail, first + 1, end);
    const recurs = rest.x.some((_, at) => key(first + 1 + at) === key(first));
    if (breaks[first + 1] >= BREAK.paragraph) return recurs;
    const [across, down] = [extentOf(rest.x), extentOf(rest.y)];
    const isBeyond =
      x[first] === y[first] &&
      rest.x.includes(0) &&
      rest.x.every((col, at) => Math.max(col, rest.y[at]) < x[first]);
    const isSize = isBeyond || (x[first] === across && y[first] === down);
    return !leapsTo(first + 1) && (isSize || rest.x.length === across * down);
  };

  for (let at = 0; at <= x.length; at++) {
    if (at > first && (at === x.length || endsBefore(at))) {
      const from = opensWithEcho(at) ? first + 1 : lacksOnly(first - 1) ? first - 1 : first;
      yield sliceTrail(trail, from, at);
      [first, seen, leaps] = [at, new Set(), 0];
      [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    }
    seen.add(key(at));
    if (at > first && leapsTo(at)) leaps++;
    [left, right] = [Math.min(left, x[at]), Math.max(right, x[at])];
    [top, bottom] = [Math.min(top, y[at]), Math.max(bottom, y[at])];
  }
}

export function extentOf(values: readonly number[]): number {
  return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b)) + 1;
}
