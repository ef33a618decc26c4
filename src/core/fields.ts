import {
  area,
  type Board,
  boardName,
  fileIndex,
  fileName,
  type Square,
  squareAt,
  squareName,
} from './board.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import {
  isKnightMove,
  MOVE_CODES,
  type MoveOrder,
  NAMED_ORDERS,
  orderFromDigits,
} from './moves.ts';
import { formatNumber, listed, quoted } from '../text/words.ts';

/** A field's value as tidy text, whether it was typed, pasted or passed by a program. */
export function textOf(field: string, value: unknown): string {
  if (typeof value === 'string') return value.normalize('NFKC').trim().toLowerCase();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new InputError(field, 'it is neither text nor a number. Pass a string or a number.');
}

export function parseWhole(field: string, value: unknown, least: number, most: number): number {
  const text = textOf(field, value);
  // Step numbers get copied from the page, separators and all.
  const number = /^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(text)
    ? Number(text.replaceAll(/\D/g, ''))
    : Number.NaN;
  if (number >= least && number <= most) return number;
  const cause = number > most ? `is past the limit of ${formatNumber(most)}` : 'will not do';
  const range = Number.isFinite(most)
    ? `from ${least} to ${formatNumber(most)}`
    : `from ${least} up`;
  throw new InputError(field, `${quoted(text)} ${cause}. Use a whole number ${range}.`);
}

export function parseChoice<Choice extends string>(
  field: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const text = textOf(field, value);
  const choice = choices.find((known) => known.toLowerCase() === text);
  if (choice !== undefined) return choice;
  throw new InputError(field, `${quoted(text)} is not known. Use ${listed(choices, 'or')}.`);
}

export function parseSwitch(field: string, value: unknown): boolean {
  const text = textOf(field, value);
  if (text === '1' || text === 'true') return true;
  if (text === '0' || text === 'false') return false;
  throw new InputError(field, `${quoted(text)} is neither on nor off. Use 1 or 0.`);
}

export function parseBoard(value: unknown, longestSide: number): Board {
  const text = textOf('board', value);
  const match = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/.exec(text);
  const cols = Number(match?.[1]);
  const rows = Number(match?.[2] ?? cols);
  if (!(cols >= 1 && rows >= 1)) {
    throw new InputError(
      'board',
      `${quoted(text)} is not a size. Give columns and rows as whole numbers from 1, such as 8x8.`,
    );
  }
  const limit =
    Math.max(cols, rows) > longestSide
      ? `${formatNumber(longestSide)} a side`
      : area({ cols, rows }) > LIMITS.squares
        ? `${formatNumber(LIMITS.squares)} squares`
        : null;
  if (limit === null) return { cols, rows };
  throw new InputError(
    'board',
    `${quoted(text)} is past the limit of ${limit}. Use a smaller board.`,
  );
}

/** One side of a board, from a field of its own. */
export function parseSide(side: 'columns' | 'rows', text: string, longest: number): number {
  return parseWhole(`board ${side}`, text, 1, longest);
}

/** Reads `c5`, `3,4` (column, row from the top left) or `3/5` (file/rank). */
export function parseSquare(field: string, value: unknown, board: Board): Square {
  const text = textOf(field, value);
  const named = /^([a-z]+)\s*(\d+)$/.exec(text);
  const numbered = /^\(?(\d+)\s*([,/])\s*(\d+)\)?$/.exec(text);
  let square: Square | null;
  if (named) {
    square = squareAt(board, fileIndex(named[1]), board.rows - Number(named[2]));
  } else if (numbered) {
    const row = numbered[2] === ',' ? Number(numbered[3]) - 1 : board.rows - Number(numbered[3]);
    square = squareAt(board, Number(numbered[1]) - 1, row);
  } else {
    throw new InputError(field, `${quoted(text)} is not a square. Write it like c5, 3,4 or 3/5.`);
  }
  if (square !== null) return square;
  const corner = `${fileName(board.cols - 1)}${board.rows}`;
  throw new InputError(
    field,
    `${quoted(text)} is off the ${boardName(board)} board. Choose a square from a1 to ${corner}.`,
  );
}

export function parseOrder(value: unknown): MoveOrder {
  const text = textOf('order', Array.isArray(value) ? value.join('') : value);
  const digits = NAMED_ORDERS.get(text) ?? text.replaceAll(/[\s,]/g, '');
  const order = orderFromDigits(digits);
  const repeated = order.find((code, index) => order.indexOf(code) !== index);
  const missing = MOVE_CODES.filter((code) => !order.includes(code));
  const causes = /^[0-7]+$/.test(digits)
    ? [
        ...(repeated === undefined ? [] : [`repeats ${repeated}`]),
        ...(missing.length === 0 ? [] : [`lacks ${listed(missing.map(String))}`]),
      ]
    : ['is not a move order'];
  if (causes.length === 0) return order;
  const names = listed([...NAMED_ORDERS.keys()], 'or');
  throw new InputError(
    'order',
    `${quoted(text)} ${causes.join(' and ')}. List each code from 0 to 7 once, or use ${names}.`,
  );
}

export function parseSquares(field: string, value: unknown, board: Board): Square[] {
  const items: unknown[] = Array.isArray(value)
    ? value
    : textOf(field, value)
        .split(/[\s,;>→-]+/)
        .filter((item) => item !== '');
  return items.map((item) => parseSquare(field, item, board));
}

/** Reads a list of squares that a knight could walk without repeating one. */
export function parsePath(value: unknown, board: Board): Square[] {
  const path = parseSquares('path', value, board);
  const seen = new Set<Square>();
  for (const [index, square] of path.entries()) {
    const visit = `visit ${index + 1}, ${squareName(board, square)},`;
    if (seen.has(square)) {
      throw new InputError('path', `${visit} repeats a square. Visit each square once.`);
    }
    if (index > 0 && !isKnightMove(board, path[index - 1], square)) {
      const before = squareName(board, path[index - 1]);
      throw new InputError(
        'path',
        `${visit} is no knight's move from ${before}. Correct it, or end the path at ${before}.`,
      );
    }
    seen.add(square);
  }
  return path;
}
