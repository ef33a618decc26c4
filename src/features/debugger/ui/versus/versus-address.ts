import { parseChoice, parseSwitch } from '../../../../core/fields.ts';
import { attempt, InputError } from '../../../../core/input-error.ts';
import { LIMITS } from '../../../../core/limits.ts';
import { type Problem, PROBLEM_FIELDS } from '../../../../core/problem.ts';
import { parseProblem, printProblem } from '../../../../methods/problems.ts';
import { joinAddress, splitAddress } from '../../../../platform/address/address-bar.ts';
import type { Both } from '../../model/pair-tape.ts';
import { DEFAULT_SPEED, parseLimit, parseSpeed } from '../address.ts';
import { fieldReader } from '../../../../platform/address/field-reader.ts';
import { parseStep } from '../presentation-address.ts';
import { sideFields, SIDES } from './rival.ts';

export const VERSUS_STRIDES = ['state', 'move', 'dead-end'] as const;

/** All that the address holds. */
export interface VersusView {
  readonly problems: Both<Problem>;
  readonly limit: number;
  readonly step: number;
  readonly speed: number;
  readonly stride: (typeof VERSUS_STRIDES)[number];
  readonly present: boolean;
}

type Fields = Readonly<Record<string, string>>;

const HOME: Fields = { board: '5x5', start: 'a1', 'left.method': 'plain' };
const OWN_FIELDS = PROBLEM_FIELDS.filter((field) => field !== 'board' && field !== 'start');
const STATING_FIELDS = [
  ...PROBLEM_FIELDS,
  ...SIDES.flatMap((side) => OWN_FIELDS.map((field) => `${side}.${field}`)),
];
const KNOWN_FIELDS = new Set([
  ...STATING_FIELDS,
  'max-steps',
  'step',
  'speed',
  'stride',
  'present',
]);

/** A field with no side named holds for both. Throws an InputError. */
function problemsOf(fields: Fields): Both<Problem> {
  const [left, right] = SIDES.map((side) => {
    const own = OWN_FIELDS.map((field) => [field, fields[`${side}.${field}`] ?? fields[field]]);
    const request = { board: fields.board, start: fields.start, ...Object.fromEntries(own) };
    return parseProblem(request, LIMITS.pageSide);
  });
  if (left.start === right.start) return [left, right];
  throw new InputError(
    'start',
    'the two sides begin on different squares. Give a start that suits both.',
  );
}

/** A bad problem gives no view. Any other bad field is reported and takes its default. */
export function readVersusAddress(hash: string): { view: VersusView | null; errors: string[] } {
  const { fields } = splitAddress(hash);
  const problems = attempt(() =>
    problemsOf(STATING_FIELDS.some((field) => field in fields) ? fields : HOME),
  );
  if (problems instanceof InputError) return { view: null, errors: [problems.message] };
  return viewOf(problems, fields);
}

export function versusHome(): VersusView {
  return viewOf(problemsOf(HOME), {}).view;
}

function viewOf(problems: Both<Problem>, fields: Fields): { view: VersusView; errors: string[] } {
  const { read, errors } = fieldReader(fields, KNOWN_FIELDS);
  const view: VersusView = {
    problems,
    limit: read('max-steps', parseLimit, LIMITS.pageSteps),
    step: read('step', parseStep, 0),
    speed: read('speed', parseSpeed, DEFAULT_SPEED),
    stride: read('stride', (text) => parseChoice('stride', text, VERSUS_STRIDES), 'state'),
    present: read('present', (text) => parseSwitch('present', text), false),
  };
  return { view, errors };
}

export function printVersusAddress({
  problems,
  limit,
  step,
  speed,
  stride,
  present,
}: VersusView): string {
  return joinAddress('versus', {
    ...sideFields(problems.map((problem) => printProblem(problem))),
    'max-steps': limit === LIMITS.pageSteps ? '' : limit,
    step,
    speed: speed === DEFAULT_SPEED ? '' : speed,
    stride: stride === 'state' ? '' : stride,
    present: present ? 1 : '',
  });
}
