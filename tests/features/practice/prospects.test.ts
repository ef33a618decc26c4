import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allSquares, area, type Board } from '../../../src/core/board.ts';
import { isKnightMove, neighbours } from '../../../src/core/moves.ts';
import { assess, isSettled } from '../../../src/features/practice/model/prospects.ts';
import { Finisher } from '../../../src/solvers/finishing.ts';
import { SEED } from '../../support/problems.ts';
import { stuckWalk } from '../../support/walks.ts';

/** Exhaustive search. Its only short cuts are memory, and a square that nothing can reach. */
function exhaustive(board: Board) {
  const adjacent = allSquares(board).map((square) => neighbours(board, square));
  const masks = adjacent.map((squares) =>
    squares.reduce((mask, square) => mask | (1 << square), 0),
  );
  const known = allSquares(board).map(() => new Map<number, boolean>());
  const finishes = (knight: number, visited: number): boolean => {
    if (visited === 2 ** area(board) - 1) return true;
    const open = ~visited | (1 << knight);
    if (masks.some((mask, square) => !(visited & (1 << square)) && !(mask & open))) return false;
    const answer =
      known[knight].get(visited) ??
      adjacent[knight].some(
        (next) => !(visited & (1 << next)) && finishes(next, visited | (1 << next)),
      );
    known[knight].set(visited, answer);
    return answer;
  };
  return (path: readonly number[]) =>
    finishes(
      path.at(-1)!,
      path.reduce((mask, square) => mask | (1 << square), 0),
    );
}

function expectTour(board: Board, tour: readonly number[]) {
  expect(new Set(tour).size).toBe(area(board));
  expect(tour.slice(1).every((square, index) => isKnightMove(board, tour[index], square))).toBe(
    true,
  );
}

describe.each([
  { cols: 5, rows: 5 },
  { cols: 6, rows: 5 },
  { cols: 7, rows: 3 },
  { cols: 5, rows: 4 },
])('on $cols×$rows', (board) => {
  const canFinish = exhaustive(board);

  it('"which move was the mistake" agrees with exhaustive search', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const path = stuckWalk(board, seed);
        fc.pre(path.length < area(board));
        const prospects = [...assess({ board, path, wholePathOnly: false })].at(-1)!;
        const alive = path.findLastIndex((_, index) => canFinish(path.slice(0, index + 1))) + 1;
        expect(isSettled(prospects)).toBe(true);
        expect([prospects.alive?.length ?? 0, prospects.dead?.length]).toEqual([alive, alive + 1]);
        if (!prospects.alive) return;
        expectTour(board, prospects.alive.tour);
        expect(prospects.alive.tour.slice(0, alive)).toEqual(path.slice(0, alive));
      }),
      { seed: SEED, numRuns: 100 },
    );
  });

  it('"can I still finish" agrees with it one move off a tour, where pruning is most at risk', () => {
    const finisher = new Finisher(board);
    let tours = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const found = finisher.finish(stuckWalk(board, seed).slice(0, 2), 1e6, seed);
      if (found.kind !== 'found') continue;
      tours++;
      for (let length = 4; length < area(board); length++) {
        const path = found.tour.slice(0, length);
        for (const next of neighbours(board, path.at(-1)!).filter(
          (square) => !path.includes(square),
        )) {
          const { alive, dead } = [
            ...assess({ board, path: [...path, next], wholePathOnly: true }),
          ].at(-1)!;
          const finishes = canFinish([...path, next]);
          expect([alive !== null, dead !== null]).toEqual([finishes, !finishes]);
        }
      }
    }
    expect(tours).toBeGreaterThan(5);
  });
});

it('says "gave up", not "proved", when its budget runs out', () => {
  expect(new Finisher({ cols: 8, rows: 8 }).finish([0], 10, 0)).toEqual({ kind: 'gaveUp' });
});
