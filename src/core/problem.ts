import { type Board, boardName, type Square, squareName } from './board.ts';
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
import { type MoveOrder, NAMED_ORDERS } from './moves.ts';
import {
  type Override,
  type OverrideRequest,
  parseOverrides,
  printOverrides,
} from './overrides.ts';

export const METHOD_NAMES = ['warnsdorff', 'plain', 'random', 'd-algorithm'] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

export const TIE_RULES = ['order', 'centre', 'pohl', 'random', 'squirrel-cull'] as const;
export type TieRule = (typeof TIE_RULES)[number];

export interface MethodOptions {
  /** Whether it chooses by rating. */
  readonly rates: boolean;
  readonly takesTieRule: boolean;
  readonly defaultOrder: string;
  readonly backtracking: 'on' | 'off' | 'never';
}

export const METHOD_OPTIONS: Readonly<Record<MethodName, MethodOptions>> = {
  warnsdorff: { rates: true, takesTieRule: true, defaultOrder: '01234567', backtracking: 'on' },
  plain: { rates: false, takesTieRule: false, defaultOrder: '01234567', backtracking: 'on' },
  random: { rates: false, takesTieRule: false, defaultOrder: '01234567', backtracking: 'off' },
  'd-algorithm': {
    rates: true,
    takesTieRule: false,
    defaultOrder: '01234657',
    backtracking: 'never',
  },
};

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
  readonly force: readonly Override[];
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
  readonly path?: string | readonly string[];
  readonly force?: string | readonly OverrideRequest[];
}

export const PROBLEM_FIELDS = [
  'board',
  'start',
  'method',
  'tie',
  'order',
  'seed',
  'closed',
  'prune',
  'backtrack',
  'end',
  'path',
  'force',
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
    force: parseOverrides(request.force ?? [], board, start),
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

function refuseWhatCannotBeHonoured(request: ProblemRequest, problem: Problem): void {
  const { board, method } = problem;
  const options = METHOD_OPTIONS[method];
  if (request.end !== undefined) {
    throw new InputError('end', `${method} cannot aim for a last square. Leave it out.`);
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
  if (problem.path.length > 0) {
    fields.path = problem.path.map((square) => squareName(board, square)).join(',');
  }
  if (problem.force.length > 0) fields.force = printOverrides(problem.force, board);
  return fields;
}

function orderName(order: MoveOrder): string {
  const digits = order.join('');
  return [...NAMED_ORDERS].find(([, named]) => named === digits)?.[0] ?? digits;
}

export function usesSeed(problem: Problem): boolean {
  return problem.method === 'random' || problem.tie === 'random';
}

export function isSameProblem(a: Problem, b: Problem): boolean {
  return JSON.stringify(printProblem(a)) === JSON.stringify(printProblem(b));
}
