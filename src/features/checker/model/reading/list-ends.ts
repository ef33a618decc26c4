import type { Tokens } from './tokens.ts';
import { leapsIn, sliceTrail, type Trail } from './trails.ts';

/** A list without the points at either end that are no visits. */
export function trimmed(tokens: Tokens, list: Trail): Trail {
  const [first, end] = [headingLength(tokens, list), paddingStart(list)];
  return first === 0 && end === list.x.length ? list : sliceTrail(list, first, end);
}

/** "From a1 to h8:", or the answer to a prompt, names the start just before the list does. */
function headingLength({ text, start }: Tokens, list: Trail): number {
  const { tokens: places, x, y } = list;
  const between = (at: number): string => text.slice(start[places[at - 1]], start[places[at]]);
  const echo = x.findIndex((_, at) => at > 0 && x[at] === x[0] && y[at] === y[0]);
  const first = [1, 2].find((at) => leapsIn(sliceTrail(list, at, at + 3)) === 2);
  if (echo < 0 || first === undefined || leapsIn(sliceTrail(list, 0, first + 1)) === first)
    return 0;
  const endsHeading = between(first).includes(':') && !between(first + 1).includes(':');
  const isAnswer =
    echo === 1 && first === 1 && places[0] > 0 && /\n\W*$/.test(between(1).slice(-20));
  return endsHeading || isAnswer ? first : 0;
}

/** A path that stopped short leaves the rest of its array as it began: −1, or 0 if squares count from 1. */
function paddingStart({ x, y }: Trail): number {
  const blank = x[x.length - 1];
  const end = x.findLastIndex((_, at) => x[at] !== blank || y[at] !== blank) + 1;
  const isBlank = blank === -1 || (blank === 0 && x.indexOf(0) === end && y.indexOf(0) === end);
  return isBlank && end >= 3 && x.length - end >= 2 ? end : x.length;
}
