import type { Board } from '../../../../core/board.ts';
import type { Grid } from './frame.ts';
import { EMPTY, holdsNumber, type Row } from './rows.ts';
import type { Tokens } from './tokens.ts';

const MOST_CELLS_PER_NUMBER = 30;

/**
 * The ways to read rows whose unvisited squares are only spaces, by where the numbers stand. A wide
 * gap between columns or lines may be unvisited squares or mere spacing, so both are tried.
 */
export function* alignedGrids(
  tokens: Tokens,
  region: readonly Row[],
  asked: Board | undefined,
): Generator<Grid> {
  const { text, start, end } = tokens;
  const rows = region.filter(({ cells }) => holdsNumber(tokens, cells));
  if (rows.length === 0) return;
  const margins = rows.map(({ cells }) => text.lastIndexOf('\n', start[cells[0]]) + 1);
  const length = rows.reduce(
    (most, { cells }, row) => Math.max(most, end[cells[cells.length - 1]] - margins[row]),
    0,
  );
  const inked = new Uint8Array(length + 1);
  for (const [row, { cells }] of rows.entries()) {
    for (const cell of cells) inked.fill(1, start[cell] - margins[row], end[cell] - margins[row]);
  }
  const columnEnds: number[] = [];
  const columnAt = Int32Array.from(inked, (ink, offset) => {
    if (!ink && inked[offset - 1]) columnEnds.push(offset);
    return columnEnds.length;
  });
  const total = rows.reduce((sum, { cells }) => sum + cells.length, 0);

  for (const cols of spacings(columnEnds)) {
    for (const ranks of spacings(rows.map(({ place }) => place))) {
      const used = { cols: cols[cols.length - 1] + 1, rows: ranks[ranks.length - 1] + 1 };
      const side = Math.max(used.cols, used.rows);
      const isNearlySquare =
        side - Math.min(used.cols, used.rows) <= 2 && total < 0.6 * side * side;
      const fits = asked && asked.cols >= used.cols && asked.rows >= used.rows;
      const size = fits ? asked : isNearlySquare ? { cols: side, rows: side } : used;
      if (size.cols * size.rows > MOST_CELLS_PER_NUMBER * total) continue;
      const grid = Array.from({ length: size.rows }, () => Array<number>(size.cols).fill(EMPTY));
      let clashes = false;
      for (const [row, { cells }] of rows.entries()) {
        for (const cell of cells) {
          const col = cols[columnAt[start[cell] - margins[row]]];
          clashes ||= grid[ranks[row]][col] !== EMPTY;
          grid[ranks[row]][col] = cell;
        }
      }
      if (!clashes) yield grid;
    }
  }
}

/** The index of each position: packed close, and then with room left for the wide gaps, if any. */
function spacings(positions: readonly number[]): number[][] {
  const steps = positions.slice(1).map((position, index) => position - positions[index]);
  const pitch = steps.toSorted((a, b) => a - b)[Math.floor((steps.length - 1) / 3)];
  const spread = [0];
  for (const step of steps)
    spread.push(spread[spread.length - 1] + Math.max(1, Math.round(step / pitch)));
  const packed = positions.map((_, index) => index);
  return spread[steps.length] === steps.length ? [packed] : [packed, spread];
}
