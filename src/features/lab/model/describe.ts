import { boardName, squareName } from '../../../core/board.ts';
import { DEFAULT_TIE, type Problem } from '../../../core/problem.ts';
import { methodOf } from '../../../methods/registry.ts';
import { TIE_WORDS } from '../../../methods/search/tie-words.ts';
import { perLanguage } from '../../../text/language.ts';
import { say } from '../../../text/say.ts';

const labels = perLanguage(
  ({ locale }) => new Intl.ListFormat(locale, { type: 'unit', style: 'short' }),
);

/** The method, with whatever sets it apart from its usual form. */
export function methodTitle(problem: Problem): string {
  const { tie, rule, backtrack, prune } = problem;
  const { title, backtracking } = methodOf(problem);
  const usuallyBacktracks = backtracking === 'on';
  const settings = [
    tie !== DEFAULT_TIE &&
      say({ defaultMessage: 'tie rule: {rule}' }, { rule: TIE_WORDS[tie].title }),
    rule === 'course' && say({ defaultMessage: 'only avoid corners' }),
    backtrack && !usuallyBacktracks && say({ defaultMessage: 'with backtracking' }),
    !backtrack && usuallyBacktracks && say({ defaultMessage: 'no backtracking' }),
    prune && say({ defaultMessage: 'with pruning' }),
  ].filter((setting) => setting !== false);
  if (settings.length === 0) return title;
  return say(
    { defaultMessage: '{title} ({settings})' },
    { title, settings: labels().format(settings) },
  );
}

/** Those of the sentences that apply, one after another. */
export function paragraph(...sentences: (string | false | null)[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** Empty if any tour will do. */
export function goalNote({ board, closed, end }: Problem): string {
  return paragraph(
    closed && say({ defaultMessage: 'Each tour must be closed.' }),
    end !== null &&
      say({ defaultMessage: 'Each tour must end on {end}.' }, { end: squareName(board, end) }),
  );
}

export function orderNote(order: string): string {
  return say({ defaultMessage: 'The move order is {order}.' }, { order });
}

export function budgetNote(maxSteps: number): string {
  return say(
    { defaultMessage: 'A run gives up after {maxSteps, plural, one {# step} other {# steps}}.' },
    { maxSteps },
  );
}

export function sizeName(size: number): string {
  return boardName({ cols: size, rows: size });
}
