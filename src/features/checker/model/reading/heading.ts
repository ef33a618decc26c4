import { area, type Board, type Square } from '../../../../core/board.ts';
import type { Tokens } from './tokens.ts';

/** What the text just before a list says of its board. */
export interface Heading {
  /** A size such as 8x8. */
  readonly stated: Board | null;
  /** A side such as `N = 8`. A prompt may have asked for something else, so it is trusted less. */
  readonly side: number | null;
  /** A drawing of a board that is empty but for the knight. */
  readonly drawn: { readonly board: Board; readonly knight: Square } | null;
}

export const NO_HEADING: Heading = { stated: null, side: null, drawn: null };

const TITLE_LENGTH = 160;
const DRAWING_LENGTH = 3000;
const DRAWING_LINES = 50;
const SIZE = /(?<![\w.])(\d{1,4}) ?(?:[x×х*]|by) ?(\d{1,4})(?!\w)/gi;
const SIDE =
  /(?:\b(?:n|size|side|dimensions?|größe|taille|tamaño|tamanho|rozmiar)(?!\p{L})|розмір|размер)[^\d\n]{0,24}(\d{1,4})(?![\d.]| ?[,x]? ?\d)/giu;

export function headingBefore({ text, start }: Tokens, token: number): Heading {
  const before = (length: number): string =>
    text.slice(Math.max(0, start[token] - length), start[token]);
  const title = before(TITLE_LENGTH);
  const lines = before(DRAWING_LENGTH)
    .split('\n')
    .slice(-DRAWING_LINES, -1)
    .filter((line) => line.trim() !== '');
  return {
    stated: statedBoard(title),
    side: Number(lastIn(title, SIDE)?.[1]) || null,
    // A line of dashes may be a row of free squares, or a rule.
    drawn:
      drawingIn(lines.filter((line) => !RULE.test(line) || /^-+$/.test(line))) ??
      drawingIn(lines.filter((line) => !RULE.test(line))),
  };
}

/** The size of the board that a text speaks of, in either way. */
export function boardNamedIn(text: string): Board | null {
  const side = Number(lastIn(text, SIDE)?.[1]);
  return statedBoard(text) ?? (side ? { cols: side, rows: side } : null);
}

function statedBoard(title: string): Board | null {
  const size = lastIn(title, SIZE);
  const board = size && { cols: Number(size[1]), rows: Number(size[2]) };
  return board && area(board) > 0 ? board : null;
}

/** If many numbers follow a match, it was the title of another board. */
function lastIn(title: string, pattern: RegExp): RegExpExecArray | null {
  const match = [...title.matchAll(pattern)].at(-1);
  return match && (title.slice(match.index).match(/\d+/g) ?? []).length <= 12 ? match : null;
}

/** The most lines of labels and titles between a drawing and its list. */
const LINES_BETWEEN = 5;
const RULE = /^(?=.*[-=─]{3})[-+=\s─-╿]+$/;
/** A row's number, where the squares themselves are no numbers. */
const LABEL = /^\d+\s*(?=[|[])|^\d+\s(?=\D+$)/;

function drawingIn(lines: readonly string[]): Heading['drawn'] {
  const rows: string[][] = [];
  let between = 0;
  for (const line of lines.toReversed()) {
    const cells = cellsOf(line);
    if (cells && cells.length === (rows[0] ?? cells).length) rows.unshift(cells);
    else if (rows.length > 0 || ++between > LINES_BETWEEN) break;
  }
  const cells = rows.flat();
  // A chequered board has two signs for its free squares.
  const lone = cells.filter((cell) => cells.indexOf(cell) === cells.lastIndexOf(cell));
  if (rows.length < 3 || lone.length !== 1 || new Set(cells).size > 3) return null;
  return { board: { cols: rows[0].length, rows: rows.length }, knight: cells.indexOf(lone[0]) };
}

/** Null unless the line could be a row of such a drawing. */
function cellsOf(line: string): string[] | null {
  const bare = line.trim().replace(LABEL, '');
  const boxed = bare.match(/(?<=\|)[^|]+(?=\|)|(?<=\[)[^[\],]*(?=\])/g) ?? [];
  const spaced = bare.match(/[^\s|,'"[\]]+/g) ?? [];
  const cells =
    boxed.length >= 3 && /^[|[]/.test(bare)
      ? boxed.map((cell) => cell.trim())
      : spaced.length === 1
        ? Array.from(spaced[0])
        : spaced;
  const isRow = cells.length >= 3 && cells.every((cell) => cell.length <= 4);
  return isRow && new Set(cells).size <= Math.min(3, cells.length - 1) ? cells : null;
}
