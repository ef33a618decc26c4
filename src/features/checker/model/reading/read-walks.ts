import { LIMITS } from '../../../../core/limits.ts';
import { message, type Message } from '../../../../text/say.ts';
import { flatReadings } from './flat-lists.ts';
import { ONLY_A_KEY } from './keys.ts';
import { isConvincing, matrixReadings } from './matrices.ts';
import { pointReadings } from './point-lists.ts';
import { isWalk, type Reading, type ReadOptions, type Rival, type Walk } from './reading.ts';
import { breaksOf, numberItems } from './runs.ts';
import { solvedWalks } from './solved-json.ts';
import { tidy } from './tidy.ts';
import { KIND, type Tokens, tokenise } from './tokens.ts';

export interface Found {
  /** What was read, or why it cannot be. */
  readonly walk: Walk | Message;
  readonly rivals: readonly Rival[];
  /** The line where it begins, from 1. */
  readonly line: number;
}

export const TOO_MANY: Message = message(
  {
    defaultMessage:
      'The text holds more than {limit, number} boards, which is the limit. Print only the finished boards, or check fewer at a time.',
  },
  { limit: LIMITS.checkedBoards },
);

const READING_COST = 5;

/**
 * Finds the boards and lists in a program's output. Each layout proposes readings, weighed by their
 * knight's moves, and those that together explain the most of the text are kept.
 */
export function readWalks(written: string, options: ReadOptions): Found[] {
  const text = tidy(written);
  const solved = options.board || options.layout ? null : solvedWalks(text);
  if (solved) return solved.map((walk, index) => ({ walk, rivals: [], line: index + 1 }));

  const tokens = tokenise(text);
  const matrices = matricesIn(tokens, options);
  if (!matrices) return [{ walk: TOO_MANY, rivals: [], line: 1 }];
  const all = proposals(tokens, matrices, options);
  const strong = bestCover(all.filter(({ weak }) => !weak));
  const cover = strong.some(isResult) ? strong : bestCover(all);
  const kept = cover.some(isResult) ? cover.filter(isResult) : cover.slice(0, 1);
  const others = otherLayouts(kept, all);
  return kept.flatMap(({ walk, rivals, beside = [], span }, index) => {
    const line = tokens.line[span[0]];
    return [
      { walk, rivals: [...rivals, ...others[index]], line },
      ...beside.map((board) => ({ walk: board.walk, rivals: board.rivals, line })),
    ];
  });
}

function isResult({ walk }: Reading): boolean {
  return walk !== ONLY_A_KEY;
}

/** Null as soon as there are known to be too many. */
function matricesIn(tokens: Tokens, options: ReadOptions): Reading[] | null {
  if ((options.layout ?? 'matrix') !== 'matrix') return [];
  const readings: Reading[] = [];
  let [boards, reached] = [0, -1];
  for (const reading of matrixReadings(tokens, options)) {
    readings.push(reading);
    if (reading.span[0] <= reached) continue;
    reached = reading.span[1];
    if (++boards > LIMITS.checkedBoards) return null;
  }
  return readings;
}

/** Its numbers are no list's: it is nearly all knight's moves, or a key, or holds only its start. */
function isPlainlyBoard(matrix: Reading): boolean {
  const { walk } = matrix;
  if (!isWalk(walk)) return !isResult(matrix);
  const isBare = walk.squares.length === 1 && Math.min(walk.board.cols, walk.board.rows) >= 4;
  return isBare || isConvincing(matrix);
}

/** In order of preference. */
function proposals(tokens: Tokens, matrices: readonly Reading[], options: ReadOptions): Reading[] {
  const claimed = new Uint8Array(tokens.count);
  for (const { span } of matrices.filter(isPlainlyBoard)) {
    for (let token = span[0]; token <= span[1]; token++)
      claimed[token] = Number(tokens.kind[token] !== KIND.square);
  }
  const numbers = numberItems(tokens, claimed);
  const loose = { items: numbers, breaks: breaksOf(tokens, numbers, false) };
  const lists = [
    ...flatReadings(tokens, loose, options),
    ...pointReadings(tokens, claimed, loose, options),
  ];
  const settled = new Uint8Array(tokens.count);
  for (const { span, isExplicit } of lists) if (isExplicit) settled.fill(1, span[0], span[1] + 1);
  return [
    ...matrices,
    ...lists.filter(
      ({ span, isExplicit }) => isExplicit || !(settled[span[0]] || settled[span[1]]),
    ),
  ];
}

/** The readings, none overlapping, with the most evidence in all: weighted interval scheduling. */
function bestCover(readings: readonly Reading[]): Reading[] {
  // Each reading has a cost, or cutting a list at its bad moves would always pay. Of two that are
  // otherwise equal, the one proposed first wins.
  const ranked = readings
    .map((reading, index) => ({
      reading,
      worth:
        Math.max(reading.evidence - READING_COST, reading.evidence / 10) -
        (0.01 * index) / readings.length,
    }))
    .toSorted((a, b) => a.reading.span[1] - b.reading.span[1]);
  const ends = ranked.map(({ reading }) => reading.span[1]);
  const totals = [0];
  for (const [index, { reading, worth }] of ranked.entries()) {
    totals.push(Math.max(totals[index], worth + totals[countBelow(ends, reading.span[0])]));
  }
  const chosen: Reading[] = [];
  for (let count = ranked.length; count > 0;) {
    const { reading } = ranked[count - 1];
    const isTaken = totals[count] > totals[count - 1];
    if (isTaken) chosen.push(reading);
    count = isTaken ? countBelow(ends, reading.span[0]) : count - 1;
  }
  return chosen.toReversed();
}

function countBelow(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each kept reading, the same stretch in another layout: one that is nearly as good, or a matrix. */
function otherLayouts(kept: readonly Reading[], all: readonly Reading[]): Rival[][] {
  const ends = kept.map(({ span }) => span[1]);
  const rivals = kept.map(() => new Map<string, Rival>());
  for (const { walk, span, evidence } of all) {
    const index = countBelow(ends, span[1]);
    const winner = kept.at(index);
    if (!winner || !isWalk(walk) || !isWalk(winner.walk)) continue;
    const isSameStretch = span[0] === winner.span[0] && span[1] === winner.span[1];
    const isSerious =
      walk.layout === 'matrix' ||
      (winner.weak ? evidence > winner.evidence : evidence >= 0.9 * winner.evidence);
    if (!isSameStretch || !isSerious || walk.layout === winner.walk.layout) continue;
    if (!rivals[index].has(walk.layout))
      rivals[index].set(walk.layout, { walk, options: { layout: walk.layout } });
  }
  return rivals.map((byLayout) => [...byLayout.values()]);
}
