import { describe, expect, it } from 'vitest';
import { allSquares, squareName } from '../../src/core/board.ts';
import { obstacleToTour } from '../../src/core/existence.ts';
import { solve } from '../../src/index.ts';
import counts from '../fixtures/tour-counts.json';

describe('the existence rules', () => {
  it.each(Object.entries(counts))('agree with the tour counts of %s', (_, known) => {
    const board = { cols: known.fromEachSquare[0].length, rows: known.fromEachSquare.length };
    const turned = { cols: board.rows, rows: board.cols };
    for (const [row, cells] of known.fromEachSquare.entries()) {
      for (const [col, tours] of cells.entries()) {
        for (const [closed, exists] of [
          [false, tours > 0],
          [true, known.closed > 0],
        ]) {
          expect(obstacleToTour(board, row * board.cols + col, closed) === null).toBe(exists);
          expect(obstacleToTour(turned, col * turned.cols + row, closed) === null).toBe(exists);
        }
      }
    }
  });

  it('agree with exhaustive search on every board of at most 30 squares', () => {
    for (let cols = 1; cols <= 30; cols++) {
      for (let rows = 1; cols * rows <= 30; rows++) {
        const board = { cols, rows };
        for (const square of allSquares(board)) {
          for (const closed of [false, true]) {
            const request = { cols, rows, start: squareName(board, square), closed, prune: true };
            const outcome = obstacleToTour(board, square, closed) ? 'exhausted' : 'solved';
            expect({ request, outcome: solve(request).outcome }).toEqual({ request, outcome });
          }
        }
      }
    }
  });
});
