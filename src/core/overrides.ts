import { message } from '../text/say.ts';
import { type Board, type Square, squareName } from './board.ts';
import { parseSquare, parseSquares, parseWhole, textOf } from './fields.ts';
import { InputError } from './input-error.ts';
import { codeBetween, landing } from './moves.ts';
import { quoted } from '../text/words.ts';

/** At the end of `path`, once `tried` candidates have failed, go to `next`. */
export interface Override {
  readonly path: readonly Square[];
  readonly tried: number;
  readonly next: Square;
}

/** An override as a program passes it. */
export interface OverrideRequest {
  readonly path: readonly string[];
  readonly tried: number;
  readonly next: string;
}

// next.tried.codes, where "40~" before the codes reuses 40 moves of the override before.
const COMPACT_FORM = /^([a-z]+\d+)\.([0-7])(?:\.(?:(\d+)~)?([0-7]*))?$/;
const WORTH_SHARING = 8;

export function parseOverrides(value: unknown, board: Board, start: Square): Override[] {
  if (Array.isArray(value)) return value.map((item) => parseRequest(item, board));
  const overrides: Override[] = [];
  for (const item of textOf('force', value).split(',')) {
    if (item.trim() === '') continue;
    overrides.push(parseCompact(item.trim(), board, overrides.at(-1)?.path ?? [start]));
  }
  return overrides;
}

function parseRequest(item: unknown, board: Board): Override {
  if (typeof item !== 'object' || !item || !('path' in item && 'tried' in item && 'next' in item)) {
    throw new InputError(
      'force',
      message(
        { defaultMessage: 'A forced choice is incomplete. Each one needs these fields: {fields}.' },
        { fields: 'path, tried, next' },
      ),
    );
  }
  return {
    path: parseSquares('force', item.path, board),
    tried: parseWhole('force', item.tried, 0, 7),
    next: parseSquare('force', item.next, board),
  };
}

function parseCompact(text: string, board: Board, earlierPath: readonly Square[]): Override {
  const match = COMPACT_FORM.exec(text);
  const shared = Number(match?.[3] ?? 0);
  if (!match || shared >= earlierPath.length) {
    throw new InputError(
      'force',
      message(
        {
          defaultMessage:
            '{text} is not a forced choice. Write the square, the number of candidates already tried and the move codes so far, such as e3.0.201, or remove it.',
        },
        { text: quoted(text) },
      ),
    );
  }
  const path = earlierPath.slice(0, shared + 1);
  for (const digit of match[4] ?? '') {
    const square = landing(board, path[path.length - 1], Number(digit));
    if (square === null) {
      throw new InputError(
        'force',
        message(
          {
            defaultMessage:
              'The moves in the forced choice {text} leave the board. Check the board size and the start square, or remove this choice.',
          },
          { text: quoted(text) },
        ),
      );
    }
    path.push(square);
  }
  return { path, tried: Number(match[2]), next: parseSquare('force', match[1], board) };
}

/** The compact form. Every path must be a walk from the start, as those that a run offers are. */
export function printOverrides(overrides: readonly Override[], board: Board): string {
  let earlier = '';
  const items = overrides.map(({ path, tried, next }) => {
    const codes = path
      .slice(1)
      .map((square, index) => codeBetween(board, path[index], square))
      .join('');
    let shared = 0;
    while (shared < codes.length && codes[shared] === earlier[shared]) shared++;
    earlier = codes;
    const moves = shared < WORTH_SHARING ? codes : `${shared}~${codes.slice(shared)}`;
    return `${squareName(board, next)}.${tried}${moves === '' ? '' : `.${moves}`}`;
  });
  return items.join(',');
}
