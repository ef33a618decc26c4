import { parseChoice, parseSwitch, parseWhole } from '../../../core/fields.ts';
import { attempt, InputError } from '../../../core/input-error.ts';
import { LIMITS } from '../../../core/limits.ts';
import { type Problem, PROBLEM_FIELDS } from '../../../core/problem.ts';
import { PANEL_IDS, type PanelId } from '../../../methods/method.ts';
import { parseProblem, printProblem } from '../../../methods/problems.ts';
import type { FieldReader } from '../../../platform/address/field-reader.ts';
import { type Bookmark, type Presentation, type Stride, STRIDES } from '../model/presentation.ts';

type Fields = Readonly<Record<string, string>>;

export const PRESENTATION_FIELDS = ['present', 'embed', 'show', 'mark', 'stride', 'ask', 'shown'];
const BOOKMARK_FIELD = new RegExp(
  `^mark(\\d+)\\.(${[...PROBLEM_FIELDS, 'step', 'caption', 'stride', 'ask', 'show'].join('|')})$`,
);

export function isBookmarkField(field: string): boolean {
  return BOOKMARK_FIELD.test(field);
}

export function parseStep(text: string): number {
  return parseWhole('step', text, 0, Infinity);
}

export function parseStride(text: string): Stride {
  return parseChoice('stride', text, STRIDES);
}

function parseShow(text: string): PanelId[] {
  const ids = text.split(',').map((id) => parseChoice('show', id, [...PANEL_IDS, 'none'] as const));
  return [...new Set(ids.filter((id) => id !== 'none'))];
}

function printShow(show: Presentation['show']): string {
  return show === null ? '' : show.join(',') || 'none';
}

/** The problem that these fields state, if they state one. Throws an InputError. */
export function statedProblem(fields: Fields): Problem | null {
  if (!PROBLEM_FIELDS.some((field) => field in fields)) return null;
  const stated = Object.fromEntries(PROBLEM_FIELDS.map((field) => [field, fields[field]]));
  return parseProblem(stated, LIMITS.pageSide);
}

export function readPresentation(
  fields: Fields,
  problem: Problem,
  { read, errors }: FieldReader,
): Presentation {
  const isOn = (field: string): boolean | null =>
    read<boolean | null>(field, (text) => parseSwitch(field, text), null);
  const [present, embed] = [isOn('present'), isOn('embed')];
  const bookmarks = readBookmarks(fields, problem, errors);
  const last = Math.max(1, bookmarks.length);
  return {
    layout: embed ? 'embed' : present ? 'present' : 'debugger',
    show: read<PanelId[] | null>('show', parseShow, null),
    bookmarks,
    mark: read('mark', (text) => parseWhole('mark', text, 1, last), 1) - 1,
    stride: read<Stride | null>('stride', parseStride, null),
    ask: isOn('ask'),
    shown: read<number | null>('shown', (text) => parseWhole('shown', text, 0, Infinity), null),
  };
}

/** A bookmark that states no problem has that of the one before. */
function readBookmarks(fields: Fields, first: Problem, errors: string[]): Bookmark[] {
  const numbered = new Map<number, Record<string, string>>();
  for (const [name, text] of Object.entries(fields)) {
    const [, number, field] = BOOKMARK_FIELD.exec(name) ?? [];
    if (field) numbered.set(Number(number), { ...numbered.get(Number(number)), [field]: text });
  }
  let problem = first;
  return [...numbered]
    .toSorted(([a], [b]) => a - b)
    .flatMap(([number, own]) => {
      const bookmark = attempt((): Bookmark => {
        problem = statedProblem(own) ?? problem;
        return {
          problem,
          step: parseStep(own.step ?? '0'),
          caption: own.caption ?? '',
          stride: parseStride(own.stride ?? 'state'),
          ask: parseSwitch('ask', own.ask ?? '0'),
          show: 'show' in own ? parseShow(own.show) : null,
        };
      });
      if (!(bookmark instanceof InputError)) return [bookmark];
      errors.push(`Bookmark ${number} was left out. ${bookmark.message}`);
      return [];
    });
}

export function printPresentation(presentation: Presentation): Fields {
  const { layout, show, bookmarks, mark, stride, ask, shown } = presentation;
  return {
    ...(layout !== 'debugger' && { [layout]: '1' }),
    show: printShow(show),
    stride: stride ?? '',
    ask: ask === null ? '' : String(Number(ask)),
    shown: String(shown ?? ''),
    mark: mark > 0 ? String(mark + 1) : '',
    ...printBookmarks(bookmarks),
  };
}

// The address is printed at every step, and the bookmarks seldom change.
const printed = new WeakMap<readonly Bookmark[], Fields>();

function printBookmarks(bookmarks: readonly Bookmark[]): Fields {
  const known = printed.get(bookmarks);
  if (known) return known;
  const problems = bookmarks.map(({ problem }) => printProblem(problem));
  const pairs = bookmarks.flatMap(({ step, caption, stride, ask, show }, index) => {
    const own = {
      ...(JSON.stringify(problems[index]) !== JSON.stringify(problems[index - 1]) &&
        problems[index]),
      caption: new URLSearchParams({ '': caption }).toString().slice(1),
      stride: stride === 'state' ? '' : stride,
      ask: ask ? '1' : '',
      show: printShow(show),
      // Last, since a mail program would cut a caption's full stop off the end of a link.
      step: String(step),
    };
    return Object.entries(own).map(([field, text]) => [`mark${index + 1}.${field}`, text]);
  });
  const fields: Fields = Object.fromEntries(pairs);
  printed.set(bookmarks, fields);
  return fields;
}
