import { type Board, boardName, type Square, squareName } from './board.ts';
import { type Decision, parseDecisions, printDecisions } from './decisions.ts';
import {
  parseBoard,
  parseChoice,
  parseOrder,
  parsePath,
  parseSquare,
  parseSwitch,
  parseWhole,
  textOf,
} from './fields.ts';
import { InputError } from './input-error.ts';
import {
  METHOD_NAMES,
  METHOD_OPTIONS,
  type MethodName,
  OPTIONAL_FIELDS,
  type OptionalField,
} from './method-options.ts';
import { type MoveOrder, NAMED_ORDERS } from './moves.ts';
import {
  type Override,
  type OverrideRequest,
  parseOverrides,
  printOverrides,
} from './overrides.ts';
import { listed } from '../text/words.ts';

export const TIE_RULES = ['order', 'centre', 'pohl', 'random', 'squirrel-cull'] as const;
export type TieRule = (typeof TIE_RULES)[number];

/** For the lettered methods: with the look-ahead that makes them work, or as course texts give them. */
export const LETTER_RULES = ['look-ahead', 'course'] as const;
export type LetterRule = (typeof LETTER_RULES)[number];

/** A run is a pure function of its problem. */
export interface Problem {
  readonly board: Board;
  readonly start: Square;
  readonly method: MethodName;
  readonly tie: TieRule;
  readonly order: MoveOrder;
  readonly seed: number;
  readonly closed: boolean;
  readonly prune: boolean;
  readonly backtrack: boolean;
  /** The supplied path, from the start; or empty. */
  readonly path: readonly Square[];
  /** The last square, if one is asked for. */
  readonly end: Square | null;
  readonly rule: LetterRule;
  /** What the `force` field holds for a search. */
  readonly force: readonly Override[];
  /** What it holds for a classical method, in step order. */
  readonly decisions: readonly Decision[];
}

/** A problem as the command line, an address or a program states it. */
export interface ProblemRequest {
  readonly board?: string | number;
  readonly cols?: number | string;
  readonly rows?: number | string;
  readonly start?: string;
  readonly method?: string;
  readonly tie?: string;
  readonly order?: string | readonly number[];
  readonly seed?: number | string;
  readonly closed?: boolean | string;
  readonly prune?: boolean | string;
  readonly backtrack?: boolean | string;
  readonly end?: string;
  readonly rule?: string;
  readonly path?: string | readonly string[];
  readonly force?: string | readonly OverrideRequest[];
}

export const PROBLEM_FIELDS = [
  'board',
  'start',
  'method',
  'tie',
  'seed',
  ...OPTIONAL_FIELDS,
] as const;

/** The fields of a problem as text, as in an address. */
export type ProblemFields = Partial<Record<(typeof PROBLEM_FIELDS)[number], string>>;

const DEFAULT_SEED = 1;
const LARGEST_SEED = 2 ** 32 - 1;

/** The one validator for every way in. Throws an InputError. */
export function parseProblem(request: ProblemRequest, longestSide: number = Infinity): Problem {
  const board = parseBoard(sizeOf(request), longestSide);
  const method = parseChoice('method', request.method ?? 'warnsdorff', METHOD_NAMES);
  const options = METHOD_OPTIONS[method];
  refuseBoard(method, board);
  refuseFields(method, request, options.takes);
  const tie = parseChoice('tie', request.tie ?? 'order', TIE_RULES);
  const path = parsePath(request.path ?? [], board);
  const start = startOf(request, board, path, tie);
  const problem: Problem = {
    board,
    start,
    method,
    tie,
    order: parseOrder(request.order ?? options.defaultOrder),
    seed: parseWhole('seed', request.seed ?? DEFAULT_SEED, 0, LARGEST_SEED),
    closed: parseSwitch('closed', request.closed ?? false),
    prune: parseSwitch('prune', request.prune ?? false),
    backtrack: parseSwitch('backtrack', request.backtrack ?? options.backtracking === 'on'),
    path,
    end:
      request.end === undefined || request.end === ''
        ? null
        : parseSquare('end', request.end, board),
    rule: parseChoice('rule', request.rule ?? 'look-ahead', LETTER_RULES),
    force: options.searches ? parseOverrides(request.force ?? [], board, start) : [],
    decisions: options.searches ? [] : parseDecisions(request.force ?? ''),
  };
  refuseWhatCannotBeHonoured(request, problem);
  return problem;
}

function sizeOf({ board, cols, rows }: ProblemRequest): string | number {
  if (cols === undefined && rows === undefined) return board ?? 8;
  if (board !== undefined) {
    throw new InputError('board', 'the size is given twice. Give either board, or cols and rows.');
  }
  return `${textOf('board', cols ?? rows)}x${textOf('board', rows ?? cols)}`;
}

function startOf(request: ProblemRequest, board: Board, path: Square[], tie: TieRule): Square {
  if (request.start === undefined) {
    return path.at(0) ?? (tie === 'squirrel-cull' ? 0 : parseSquare('start', 'a1', board));
  }
  const start = parseSquare('start', request.start, board);
  if (path.length === 0 || path[0] === start) return start;
  throw new InputError(
    'path',
    `it begins on ${squareName(board, path[0])}, but the start is ${squareName(board, start)}. Make them agree, or leave the start out.`,
  );
}

function refuseBoard(method: MethodName, board: Board): void {
  const { boards } = METHOD_OPTIONS[method];
  if (!boards || boards.holds(board)) return;
  throw new InputError(
    'board',
    `${method} cannot take ${boardName(board)}, because ${boards.reason}. Use ${boards.names}, or another method.`,
  );
}

const INABILITIES: Readonly<Record<OptionalField, string>> = {
  order: 'takes no move order',
  closed: 'cannot aim for a closed tour',
  prune: 'has no search to prune',
  backtrack: 'has no backtracking to switch',
  end: 'cannot aim for a last square',
  rule: 'has only one rule',
  path: 'takes no supplied path',
  force: 'has no choices to force',
};

/** Refuses any field that asks for something and is not among those that the method takes. */
export function refuseFields(
  method: string,
  request: ProblemRequest,
  takes: readonly OptionalField[],
): void {
  const field = OPTIONAL_FIELDS.find((name) => !takes.includes(name) && asksFor(name, request));
  if (field === undefined) return;
  const able = METHOD_NAMES.filter((name) => METHOD_OPTIONS[name].takes.includes(field));
  throw new InputError(
    field,
    `${method} ${INABILITIES[field]}. Leave it out, or use ${listed(able, 'or')}.`,
  );
}

function asksFor(field: OptionalField, request: ProblemRequest): boolean {
  const value = request[field];
  if (value === undefined) return false;
  if (field === 'closed' || field === 'prune') return parseSwitch(field, value);
  return value !== '' && !(Array.isArray(value) && value.length === 0);
}

function refuseWhatCannotBeHonoured(request: ProblemRequest, problem: Problem): void {
  const { board, method } = problem;
  const options = METHOD_OPTIONS[method];
  if (problem.rule === 'course' && (problem.closed || problem.end !== null)) {
    throw new InputError(
      'rule',
      'the course rule never looks ahead, so it cannot aim for a last square or close. Use look-ahead.',
    );
  }
  if (request.tie !== undefined && !options.takesTieRule) {
    throw new InputError('tie', `${method} takes no tie rule. Leave it out, or use warnsdorff.`);
  }
  if (problem.backtrack && options.backtracking === 'never') {
    throw new InputError(
      'backtrack',
      `${method} never backtracks. Leave it out, or use warnsdorff with the same order.`,
    );
  }
  if (problem.tie !== 'squirrel-cull') return;
  if (request.order !== undefined) {
    throw new InputError('order', 'squirrel-cull has move orders of its own. Leave the order out.');
  }
  if (board.cols !== board.rows) {
    throw new InputError(
      'tie',
      `squirrel-cull takes square boards only, not ${boardName(board)}. Change the board or the tie rule.`,
    );
  }
  if (problem.start !== 0) {
    throw new InputError(
      'start',
      `squirrel-cull starts only from the top-left corner. Start on ${squareName(board, 0)}, or change the tie rule.`,
    );
  }
}

/** The inverse of parseProblem. It leaves out defaults, except the board and the start. */
export function printProblem(problem: Problem): ProblemFields {
  const { board, method } = problem;
  const options = METHOD_OPTIONS[method];
  const fields: ProblemFields = {
    board: `${board.cols}x${board.rows}`,
    start: squareName(board, problem.start),
  };
  if (method !== 'warnsdorff') fields.method = method;
  if (problem.tie !== 'order') fields.tie = problem.tie;
  if (problem.order.join('') !== options.defaultOrder) fields.order = orderName(problem.order);
  if (problem.seed !== DEFAULT_SEED) fields.seed = String(problem.seed);
  if (problem.closed) fields.closed = '1';
  if (problem.prune) fields.prune = '1';
  if (problem.backtrack !== (options.backtracking === 'on')) {
    fields.backtrack = problem.backtrack ? '1' : '0';
  }
  if (problem.end !== null) fields.end = squareName(board, problem.end);
  if (problem.rule !== 'look-ahead') fields.rule = problem.rule;
  if (problem.path.length > 0) {
    fields.path = problem.path.map((square) => squareName(board, square)).join(',');
  }
  if (problem.force.length > 0) fields.force = printOverrides(problem.force, board);
  if (problem.decisions.length > 0) fields.force = printDecisions(problem.decisions);
  return fields;
}

function orderName(order: MoveOrder): string {
  const digits = order.join('');
  return [...NAMED_ORDERS].find(([, named]) => named === digits)?.[0] ?? digits;
}

export function usesSeed(problem: Problem): boolean {
  return (
    METHOD_OPTIONS[problem.method].draws || problem.tie === 'random' || problem.rule === 'course'
  );
}

/** How many choices the user has forced. */
export function forcedCount({ force, decisions }: Problem): number {
  return force.length + decisions.length;
}

/** The problem with only its first few forced choices. */
export function keepingForced(problem: Problem, count: number): Problem {
  const { force, decisions } = problem;
  return { ...problem, force: force.slice(0, count), decisions: decisions.slice(0, count) };
}

/** Later decisions go, since their steps now mean something else. */
export function deciding(problem: Problem, decision: Decision): Problem {
  const earlier = problem.decisions.filter(({ step }) => step < decision.step);
  return { ...problem, decisions: [...earlier, decision] };
}

export function isSameProblem(a: Problem, b: Problem): boolean {
  return JSON.stringify(printProblem(a)) === JSON.stringify(printProblem(b));
}
