import { parseWhole } from '../../../core/fields.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Problem, ProblemFields } from '../../../core/problem.ts';
import { isSameProblem, parseProblem, printProblem } from '../../../methods/problems.ts';
import {
  type Address,
  type LinkFields,
  orReport,
  printFields,
  readFields,
} from '../../../platform/address/address.ts';
import { ROUTES } from '../../../platform/address/routes.ts';
import { say } from '../../../text/say.ts';
import type { Bookmark, Presentation } from '../model/presentation.ts';

type DebugAddress = Address<typeof ROUTES.debug>;

/** The problem that these fields state, if they state one. Throws an InputError. */
export function statedProblem(texts: ProblemFields): Problem | null {
  return Object.keys(texts).length > 0 ? parseProblem(texts, LIMITS.pageSide) : null;
}

export function readPresentation(address: DebugAddress, problem: Problem): Presentation {
  const { present, embed, show, stride, ask, shown, mark } = address.values;
  const bookmarks = readBookmarks(address, problem);
  const last = Math.max(1, bookmarks.length);
  return {
    layout: embed ? 'embed' : present ? 'present' : 'debugger',
    show,
    bookmarks,
    mark: orReport(address.errors, () => parseWhole('mark', mark, 1, last), 1) - 1,
    stride,
    ask,
    shown,
  };
}

/** A bookmark that states no problem has that of the one before. */
function readBookmarks({ groups, errors }: DebugAddress, first: Problem): Bookmark[] {
  let problem = first;
  return [...groups]
    .map(([prefix, raw]) => ({ number: Number(prefix.replace('mark', '')), raw }))
    .toSorted((a, b) => a.number - b.number)
    .flatMap(({ number, raw }) => {
      const { texts, values, errors: faults } = readFields(ROUTES.debug.group, raw);
      problem = orReport(faults, () => statedProblem(texts), null) ?? problem;
      if (faults.length === 0) return [{ ...values, problem, step: values.step ?? 0 }];
      errors.push(
        say(
          { defaultMessage: 'Bookmark {number, number} was left out. {reason}' },
          { number, reason: faults[0] },
        ),
      );
      return [];
    });
}

export function printPresentation({
  layout,
  show,
  stride,
  ask,
  shown,
  mark,
}: Presentation): LinkFields<typeof ROUTES.debug> {
  return {
    present: layout === 'present',
    embed: layout === 'embed',
    show,
    stride,
    ask,
    shown,
    mark: mark + 1,
  };
}

// The address is printed at every step, and the bookmarks seldom change.
const printed = new WeakMap<readonly Bookmark[], string[]>();

export function printBookmarks(bookmarks: readonly Bookmark[]): string[] {
  const pairs =
    printed.get(bookmarks) ??
    bookmarks.flatMap(({ problem, step, caption, stride, ask, show }, index) => {
      const isNew = index === 0 || !isSameProblem(problem, bookmarks[index - 1].problem);
      // The step is last, since a mail program would cut a caption's full stop off the end of a link.
      const fields = { ...(isNew && printProblem(problem)), caption, stride, ask, show, step };
      return printFields(ROUTES.debug.group, fields, `mark${index + 1}`);
    });
  printed.set(bookmarks, pairs);
  return pairs;
}
