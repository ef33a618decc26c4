import { type Board, boardName, type Square, squareName } from '../core/board.ts';
import { parseDecisions } from '../core/decisions.ts';
import {
  parseBoard,
  parseChoice,
  parseOrder,
  parsePath,
  parseSquare,
  parseSwitch,
  parseWhole,
  textOf,
} from '../core/fields.ts';
import { InputError } from '../core/input-error.ts';
import { type MethodOptions, OPTIONAL_FIELDS, type OptionalField } from '../core/method-options.ts';
import { parseOverrides } from '../core/overrides.ts';
import {
  DEFAULT_METHOD,
  DEFAULT_SEED,
  DEFAULT_TIE,
  LETTER_RULES,
  type Problem,
  type ProblemRequest,
  TIE_NAMES,
  type TieName,
} from '../core/problem.ts';
import { listed } from '../text/words.ts';
import { TIE_RULES } from './search/tie-rules.ts';

const LARGEST_SEED = 2 ** 32 - 1;

/** Methods' options, by name. */
type Methods = Readonly<Record<string, MethodOptions>>;

/** The one validator for every way in. The request must name one of these methods. Throws an InputError. */
export function checkProblem(
  methods: Methods,
  request: ProblemRequest,
  longestSide: number = Infinity,
): Problem {
  const board = parseBoard(sizeOf(request), longestSide);
  const method = parseChoice('method', request.method ?? DEFAULT_METHOD, Object.keys(methods));
  const options = methods[method];
  refuseBoard(method, options, board);
  refuseFields(methods, method, request, options.takes);
  const tie = parseChoice('tie', request.tie ?? DEFAULT_TIE, TIE_NAMES);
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
  refuseWhatCannotBeHonoured(request, options, problem);
  refuseWhatTheTieRuleForbids(request, problem);
  return problem;
}

function sizeOf({ board, cols, rows }: ProblemRequest): string | number {
  if (cols === undefined && rows === undefined) return board ?? 8;
  if (board !== undefined) {
    throw new InputError('board', 'the size is given twice. Give either board, or cols and rows.');
  }
  return `${textOf('board', cols ?? rows)}x${textOf('board', rows ?? cols)}`;
}

function startOf(request: ProblemRequest, board: Board, path: Square[], tie: TieName): Square {
  if (request.start === undefined) {
    return path.at(0) ?? (TIE_RULES[tie].topLeftOnly ? 0 : parseSquare('start', 'a1', board));
  }
  const start = parseSquare('start', request.start, board);
  if (path.length === 0 || path[0] === start) return start;
  throw new InputError(
    'path',
    `it begins on ${squareName(board, path[0])}, but the start is ${squareName(board, start)}. Make them agree, or leave the start out.`,
  );
}

function refuseBoard(method: string, { boards }: MethodOptions, board: Board): void {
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
  methods: Methods,
  method: string,
  request: ProblemRequest,
  takes: readonly OptionalField[],
): void {
  const field = OPTIONAL_FIELDS.find((name) => !takes.includes(name) && asksFor(name, request));
  if (field === undefined) return;
  const able = Object.keys(methods).filter((name) => methods[name].takes.includes(field));
  const remedy = able.length > 0 ? `Leave it out, or use ${listed(able, 'or')}.` : 'Leave it out.';
  throw new InputError(field, `${method} ${INABILITIES[field]}. ${remedy}`);
}

function asksFor(field: OptionalField, request: ProblemRequest): boolean {
  const value = request[field];
  if (value === undefined) return false;
  if (field === 'closed' || field === 'prune') return parseSwitch(field, value);
  return value !== '' && !(Array.isArray(value) && value.length === 0);
}

function refuseWhatCannotBeHonoured(
  request: ProblemRequest,
  options: MethodOptions,
  problem: Problem,
): void {
  const { method } = problem;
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
}

function refuseWhatTheTieRuleForbids(
  request: ProblemRequest,
  { board, start, tie }: Problem,
): void {
  const { ownOrders, squareOnly, topLeftOnly } = TIE_RULES[tie];
  if (ownOrders && request.order !== undefined) {
    throw new InputError('order', `${tie} has move orders of its own. Leave the order out.`);
  }
  if (squareOnly && board.cols !== board.rows) {
    throw new InputError(
      'tie',
      `${tie} takes square boards only, not ${boardName(board)}. Change the board or the tie rule.`,
    );
  }
  if (topLeftOnly && start !== 0) {
    throw new InputError(
      'start',
      `${tie} starts only from the top-left corner. Start on ${squareName(board, 0)}, or change the tie rule.`,
    );
  }
}
