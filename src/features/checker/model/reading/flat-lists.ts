import { area } from '../../../../core/board.ts';
import { headingBefore, NO_HEADING } from './heading.ts';
import { trimmed } from './list-ends.ts';
import { walkOfList } from './listed-walk.ts';
import { readNumbers } from './numbered-board.ts';
import { evidenceOf, type Reading, type ReadOptions, STRONG_EVIDENCE } from './reading.ts';
import { BREAK, type Items, type Run, runsOf } from './runs.ts';
import { gapBefore, type Tokens } from './tokens.ts';
import {
  emptyTrail,
  extendTrail,
  leapsIn,
  listsIn,
  SAMPLE,
  type Stride,
  stridesOf,
} from './trails.ts';

const LONGEST_ENTRY = 3;

/** Every run of unclaimed numbers that can be read as flat indices, or as a matrix with no rows. */
export function* flatReadings(
  tokens: Tokens,
  { items, breaks }: Run,
  options: ReadOptions,
): Generator<Reading> {
  const wants = (layout: ReadOptions['layout']): boolean => (options.layout ?? layout) === layout;
  for (const [first, end] of flatRuns(breaks)) {
    if (opensWithPairs(tokens, items, first, end)) continue;
    if (wants('indices')) yield* indexReadings(tokens, items, breaks, [first, end], options);
    if (!wants('flattened') || end - first < 9) continue;
    for (const stride of stridesOf(first, end, 1, LONGEST_ENTRY)) {
      const reading = flattenedReading(items, stride, options);
      if (reading) yield reading;
    }
  }
}

/** The numbers may be a paragraph, or have gaps in it, or be one line of several. */
function* flatRuns(breaks: Uint8Array): Generator<[number, number]> {
  const found = new Set<string>();
  for (const strength of [BREAK.title, BREAK.paragraph, BREAK.line]) {
    for (const run of runsOf(breaks, strength)) {
      if (run[1] - run[0] < (strength === BREAK.title ? 3 : 9) || found.has(run.join())) continue;
      found.add(run.join());
      yield run;
    }
  }
}

/** Numbers that stand in brackets two by two are coordinates, unless the first counts the moves. */
function opensWithPairs(tokens: Tokens, items: Items, first: number, end: number): boolean {
  const areNumbered = [1, 2].every((move) => items.x[first + 2 * move] === items.x[first] + move);
  return (
    !areNumbered &&
    items.tokens
      .subarray(first, Math.min(end, first + 6))
      .every((token, at) => /^ ?[)\]}]/.test(gapBefore(tokens, token + 1)) === (at % 2 === 1))
  );
}

function valuesOf({ x }: Items, { first, end, period }: Stride): Int32Array {
  const values = new Int32Array(Math.max(0, Math.ceil((end - first) / period)));
  for (let at = 0; at < values.length; at++) values[at] = x[first + at * period];
  return values;
}

function pointsOf(indices: Int32Array, width: number, from: number): Pick<Items, 'x' | 'y'> {
  return {
    x: indices.map((index) => ((index - from) % width) + from),
    y: indices.map((index) => Math.floor((index - from) / width) + from),
  };
}

/** A knight's move changes a flat index by the width ± 2, or twice the width ± 1. */
function likelyWidths(indices: Int32Array): number[] {
  const votes = new Map<number, number>();
  for (let at = 1; at < indices.length; at++) {
    const change = Math.abs(indices[at] - indices[at - 1]);
    for (const width of [change - 2, change + 2, (change - 1) / 2, (change + 1) / 2]) {
      if (width >= 3 && Number.isInteger(width)) votes.set(width, (votes.get(width) ?? 0) + 1);
    }
  }
  // Where a short list fits several widths, the chessboard's is the likeliest.
  return [...votes]
    .filter(([, count]) => count >= (indices.length - 1) / 3)
    .toSorted(([a, forA], [b, forB]) => forB - forA || Math.abs(a - 8) - Math.abs(b - 8))
    .slice(0, 3)
    .map(([width]) => width);
}

function* indexReadings(
  tokens: Tokens,
  items: Items,
  breaks: Uint8Array,
  [first, end]: readonly [number, number],
  options: ReadOptions,
): Generator<Reading> {
  let best: { stride: Stride; width: number; from: 0 | 1; evidence: number } | null = null;
  for (const stride of stridesOf(first, end, 1, LONGEST_ENTRY)) {
    const sample = valuesOf(items, { ...stride, end: Math.min(end, first + SAMPLE) });
    // Counting in tens is no path, though each step of it may be a knight's move.
    if (sample.length > 4 && sample.every((index, at) => at === 0 || index > sample[at - 1]))
      continue;
    const isForced = options.layout === 'indices';
    const widths = options.board ? [options.board.cols] : likelyWidths(sample);
    if (isForced && widths.length === 0) widths.push(Math.ceil(Math.sqrt(end - first)));
    for (const width of widths) {
      for (const from of options.numberedFrom === undefined
        ? ([0, 1] as const)
        : [options.numberedFrom]) {
        const leaps = leapsIn(pointsOf(sample, width, from));
        const evidence = evidenceOf(leaps, sample.length - 1 - leaps);
        if (best ? evidence > Math.max(0, best.evidence) : evidence > 0 || isForced)
          best = { stride, width, from, evidence };
      }
    }
  }
  if (!best) return;
  const { stride, width, from } = best;
  const run = {
    tokens: items.tokens.subarray(first, end),
    ...pointsOf(items.x.subarray(first, end), width, from),
  };
  const trail = emptyTrail();
  extendTrail(
    trail,
    run,
    breaks.subarray(first, end),
    { ...stride, first: stride.first - first, end: end - first },
    0,
  );
  for (const written of listsIn(trail)) {
    const list = trimmed(tokens, written);
    const { length } = list.x;
    const leaps = leapsIn(list);
    const evidence = evidenceOf(leaps, length - 1 - leaps);
    const span = [list.tokens[0], list.tokens[length - 1]] as const;
    const isWhole = length === tokens.count;
    // The width was chosen to suit the numbers, so it takes more of them to convince.
    const weak = evidence < STRONG_EVIDENCE + 4 || leaps < length / 2;
    if (
      weak &&
      !(length >= 3 && options.layout) &&
      !(isWhole && length >= 4 && leaps === length - 1)
    )
      continue;
    const read = walkOfList(
      {
        layout: 'indices',
        notation: 'indices',
        heading: { ...NO_HEADING, drawn: headingBefore(tokens, span[0]).drawn },
        across: list.x,
        along: list.y,
        upwards: false,
        numberedFrom: from,
        width,
      },
      options,
    );
    // Ten wide with an edge unused, each index is more likely a row and a column.
    const doubt = width === 10 && !(list.x.includes(from) && list.x.includes(9 + from)) ? 1 : 0;
    if (read) yield { ...read, evidence: Math.max(evidence - doubt, 1), weak, span };
  }
}

function flattenedReading(items: Items, stride: Stride, options: ReadOptions): Reading | null {
  const numbers = valuesOf(items, stride);
  const { length } = numbers;
  if (length < 9 || numbers.every((number, at) => number === numbers[0] + at)) return null;
  // Every third number of a larger board may look like a path.
  if (stride.period > 1 && numbers.filter((number) => number > length).length > length / 4)
    return null;
  const places = new Int32Array(Math.min(length, SAMPLE) + 1).fill(-1);
  for (let place = 0; place < length; place++)
    if (numbers[place] > 0 && numbers[place] < places.length) places[numbers[place]] = place;
  const path = places.filter((place) => place >= 0);
  const { board: asked } = options;
  const widths =
    asked && area(asked) === length ? [asked.cols] : [Math.sqrt(length), ...likelyWidths(path)];
  const [cols] = widths
    .filter((width) => Number.isInteger(width) && length % width === 0 && length / width >= 3)
    .toSorted((a, b) => leapsIn(pointsOf(path, b, 0)) - leapsIn(pointsOf(path, a, 0)));
  if (cols === undefined) return null;
  const isKnightly = leapsIn(pointsOf(path, cols, 0)) >= Math.max(3, path.length / 2);
  const isSquare = cols * cols === length && stride.period === 1 && length >= 16;
  if (!isKnightly && !isSquare && !options.layout) return null;
  const reading = readNumbers(
    { board: { cols, rows: length / cols }, numbers, layout: 'flattened' },
    options,
  );
  const last = stride.first + (length - 1) * stride.period;
  return (
    reading && {
      ...reading,
      weak: reading.weak || !isKnightly,
      span: [items.tokens[stride.first], items.tokens[last]],
    }
  );
}
