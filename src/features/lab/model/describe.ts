import { squareName } from '../../../core/board.ts';
import { DEFAULT_TIE, type Problem } from '../../../core/problem.ts';
import { formatNumber } from '../../../text/words.ts';
import { methodOf } from '../../../methods/registry.ts';
import { TIE_WORDS } from '../../../methods/search/tie-words.ts';
import { say } from '../../../text/say.ts';

/** The method, with whatever sets it apart from its usual form. */
export function methodTitle(problem: Problem): string {
  const { tie, rule, backtrack, prune } = problem;
  const { title, backtracking } = methodOf(problem);
  const usuallyBacktracks = backtracking === 'on';
  return [
    title,
    tie !== DEFAULT_TIE && `ties: ${TIE_WORDS[tie].title}`,
    rule === 'course' && 'course rule',
    backtrack !== usuallyBacktracks && (backtrack ? 'backtracking' : 'no backtracking'),
    prune && 'pruned',
  ]
    .filter((part) => part !== false)
    .join(', ');
}

export function goalTitle({ board, closed, end }: Problem): string {
  const ending = end === null ? '' : ` ending on ${squareName(board, end)}`;
  return `${closed ? 'closed tours' : 'tours'}${ending}`;
}

export function budgetNote(maxSteps: number): string {
  return say(
    { defaultMessage: 'A run gives up after {maxSteps, plural, one {# step} other {# steps}}.' },
    { maxSteps },
  );
}

/** It never rounds to all or none. */
export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return '<0.1%';
  return `${fraction > 0.999 && fraction < 1 ? 99.9 : Number((100 * fraction).toFixed(1))}%`;
}

/** Whole above 100, and to three figures below. */
export function rounded(value: number): string {
  return value >= 100 ? formatNumber(Math.round(value)) : String(Number(value.toPrecision(3)));
}
