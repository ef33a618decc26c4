import { expect, it } from 'vitest';
import { allSquares } from '../../../src/core/board.ts';
import { neighbours } from '../../../src/core/moves.ts';
import { centreOf } from '../../../src/formats/geometry.ts';
import { squaresInView } from '../../../src/ui/board/canvas/painter.ts';

const board = { cols: 40, rows: 30 };
const view = { left: -205, top: 14, cell: 12, width: 100, height: 80 };

it('paints both ends of every move in view, and leaves out far squares', () => {
  const painted = squaresInView(board, view);
  const seen = allSquares(board).filter((square) => {
    const [x, y] = centreOf(board, square, view);
    return x > -6 && x < view.width + 6 && y < view.height + 6;
  });
  const ends = seen.flatMap((square) => neighbours(board, square));
  expect(seen).toHaveLength(9 * 6);
  expect(painted).toEqual(expect.arrayContaining([...seen, ...ends]));
  expect(painted.length).toBeLessThan(200);
});
