import { expect, it } from 'vitest';
import { allSquares, squareName } from '../../src/core/board.ts';
import { codeBetween, neighbours } from '../../src/core/moves.ts';
import {
  mirroredMove,
  mirroredSquare,
  mirrorImages,
  symmetriesOf,
} from '../../src/core/symmetry.ts';

it.each([
  [{ cols: 8, rows: 8 }, 'b8 g8 b1 g1 a7 a2 h7 h2'],
  [{ cols: 6, rows: 5 }, 'b5 e5 b1 e1'],
])('lists a square’s images on %o in a fixed order', (board, names) => {
  expect(mirrorImages(board, 1).map((square) => squareName(board, square))).toEqual(
    names.split(' '),
  );
});

it.each([
  { cols: 5, rows: 5 },
  { cols: 6, rows: 5 },
])('mirrors a move on %o as it mirrors its two squares', (board) => {
  for (const symmetry of symmetriesOf(board)) {
    const image = (square: number) => mirroredSquare(board, square, symmetry);
    for (const from of allSquares(board)) {
      for (const to of neighbours(board, from)) {
        expect(mirroredMove(codeBetween(board, from, to)!, symmetry)).toBe(
          codeBetween(board, image(from), image(to)),
        );
      }
    }
  }
});
