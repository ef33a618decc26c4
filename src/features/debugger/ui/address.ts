import { parseProblem, printProblem } from '../../../methods/problems.ts';
import type { PlayOptions } from '../../../timeline/player-machine.ts';
import { parseChoice, parseSwitch, parseWhole } from '../../../core/fields.ts';
import { attempt, InputError } from '../../../core/input-error.ts';
import { LIMITS } from '../../../core/limits.ts';
import { type Problem, PROBLEM_FIELDS, type ProblemFields } from '../../../core/problem.ts';
import { quoted } from '../../../text/words.ts';
import { parseBreakpoints, printBreakpoints } from '../../../formats/breakpoints.ts';
import type { Listing } from '../../../methods/listing.ts';
import { PANEL_IDS, type PanelId } from '../../../methods/method.ts';
import { joinAddress, splitAddress } from '../../../platform/address/address-bar.ts';
import { fieldReader } from '../../../platform/address/field-reader.ts';
import { breakpointTargets } from '../model/breakpoints.ts';
import type { Presentation } from '../model/presentation.ts';
import {
  isBookmarkField,
  parseStep,
  PRESENTATION_FIELDS,
  printPresentation,
  readPresentation,
  statedProblem,
} from './presentation-address.ts';

export const SPEEDS = [1, 2, 4, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7] as const;

/** What is shown of a step, as against which step it is. */
export interface Display {
  /** The tabs that the user has chosen, latest first. Each group of tabs shows the first it holds. */
  readonly panels: readonly PanelId[];
  readonly language: Listing['language'];
  /** Show ratings even for a method that does not use them. */
  readonly ratings: boolean;
}

/** All that an address holds. */
export interface DebugView {
  readonly problem: Problem;
  readonly limit: number;
  readonly step: number;
  /** The depth of the selected stack frame, if it is not the top one. */
  readonly frame: number | null;
  readonly options: PlayOptions;
  readonly display: Display;
  readonly presentation: Presentation;
}

const HOME: ProblemFields = { board: '8x8', start: 'c5' };
export const DEFAULT_SPEED = 4;
const VIEW_FIELDS = [
  'max-steps',
  'step',
  'frame',
  'break',
  'speed',
  'by',
  'panels',
  'code',
  'ratings',
];
const KNOWN_FIELDS = [...PROBLEM_FIELDS, ...VIEW_FIELDS, ...PRESENTATION_FIELDS];

/** A bad problem gives no view. Any other bad field is reported and takes its default. */
export function readAddress(hash: string): { view: DebugView | null; errors: string[] } {
  const { route, fields } = splitAddress(hash);
  if (route !== '' && route !== 'debug') {
    const error = new InputError(
      'address',
      `there is no page ${quoted(route)}. Begin it with #/debug?`,
    );
    return { view: null, errors: [error.message] };
  }
  const problem = attempt(() => statedProblem(fields) ?? parseProblem(HOME));
  if (problem instanceof InputError) return { view: null, errors: [problem.message] };

  return viewOf(problem, fields);
}

/** What `#/` opens. */
export function homeView(): DebugView {
  return viewOf(parseProblem(HOME), {}).view;
}

function viewOf(
  stated: Problem,
  fields: Readonly<Record<string, string>>,
): { view: DebugView; errors: string[] } {
  const known = new Set([...KNOWN_FIELDS, ...Object.keys(fields).filter(isBookmarkField)]);
  const reader = fieldReader(fields, known);
  const { read, errors } = reader;
  const presentation = readPresentation(fields, stated, reader);
  // A demonstration that names no step opens on its bookmark.
  const opening = 'step' in fields ? undefined : presentation.bookmarks.at(presentation.mark);
  const problem = opening?.problem ?? stated;
  const view: DebugView = {
    problem,
    presentation,
    limit: read('max-steps', parseLimit, LIMITS.pageSteps),
    step: read('step', parseStep, opening?.step ?? 0),
    frame: read<number | null>('frame', (text) => parseWhole('frame', text, 1, Infinity), null),
    options: {
      speed: read('speed', parseSpeed, DEFAULT_SPEED),
      stride: read('by', (text) => parseChoice('by', text, ['state', 'move']), 'state'),
      breakpoints: read('break', (text) => parseBreakpoints(text, breakpointTargets(problem)), []),
    },
    display: {
      panels: read(
        'panels',
        (text) => text.split(',').map((id) => parseChoice('panels', id, PANEL_IDS)),
        [],
      ),
      language: read(
        'code',
        (text) => parseChoice('code', text, ['pseudo', 'python', 'cpp']),
        'pseudo',
      ),
      ratings: read('ratings', (text) => parseSwitch('ratings', text), false),
    },
  };
  return { view, errors };
}

export function parseSpeed(text: string): number {
  return Number(parseChoice('speed', text, SPEEDS.map(String)));
}

export function parseLimit(text: string): number {
  return parseWhole('max-steps', text, 1, LIMITS.pageSteps);
}

/** The address of the same view in this layout. */
export function addressIn(layout: Presentation['layout'], view: DebugView): string {
  const presentation = { ...view.presentation, layout };
  return printAddress(printProblem(view.problem), { ...view, presentation });
}

/** The problem is passed in print, since that is too slow to redo for each step of a long path. */
export function printAddress(problem: ProblemFields, view: DebugView): string {
  const { limit, step, frame, options, display } = view;
  return joinAddress('debug', {
    ...problem,
    'max-steps': limit === LIMITS.pageSteps ? '' : limit,
    step,
    frame: frame ?? '',
    break: printBreakpoints(options.breakpoints, view.problem.board),
    speed: options.speed === DEFAULT_SPEED ? '' : options.speed,
    by: options.stride === 'state' ? '' : options.stride,
    panels: display.panels.join(','),
    code: display.language === 'pseudo' ? '' : display.language,
    ratings: display.ratings ? 1 : '',
    ...printPresentation(view.presentation),
  });
}
