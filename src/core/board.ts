export interface Board {
  readonly cols: number;
  readonly rows: number;
}

/** A square's index, row by row from 0 at the top left. */
export type Square = number;

export function area(board: Board): number {
  return board.cols * board.rows;
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.cols === b.cols && a.rows === b.rows;
}

export function boardName(board: Board): string {
  return `${board.cols}×${board.rows}`;
}

export function colOf(board: Board, square: Square): number {
  return square % board.cols;
}

export function rowOf(board: Board, square: Square): number {
  return Math.floor(square / board.cols);
}

/** The square in this column and row, or null if that is off the board. */
export function squareAt(board: Board, col: number, row: number): Square | null {
  const inside = col >= 0 && col < board.cols && row >= 0 && row < board.rows;
  return inside ? row * board.cols + col : null;
}

/** The square of another board that has the same name, or else the nearest one on its edge. */
export function nearestSquare(from: Board, square: Square, to: Board): Square {
  const row = Math.max(0, rowOf(from, square) + to.rows - from.rows);
  return row * to.cols + Math.min(colOf(from, square), to.cols - 1);
}

export function allSquares(board: Board): Square[] {
  return Array.from({ length: area(board) }, (_, square) => square);
}

const LETTER_A = 'a'.charCodeAt(0);

/** Files run a … z, aa, ab, …, like a spreadsheet's columns. */
export function fileName(col: number): string {
  let name = '';
  for (let rest = col + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    name = String.fromCharCode(LETTER_A + ((rest - 1) % 26)) + name;
  }
  return name;
}

export function fileIndex(name: string): number {
  let number = 0;
  for (const letter of name) number = number * 26 + letter.charCodeAt(0) - LETTER_A + 1;
  return number - 1;
}

export function squareName(board: Board, square: Square): string {
  return fileName(colOf(board, square)) + String(board.rows - rowOf(board, square));
}

/** Four times the squared distance from the exact centre, which keeps it a whole number. */
export function remoteness(board: Board, square: Square): number {
  const across = 2 * colOf(board, square) - board.cols + 1;
  const down = 2 * rowOf(board, square) - board.rows + 1;
  return across * across + down * down;
}
