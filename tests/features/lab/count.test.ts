import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { area, type Board, squareName } from '../../../src/core/board.ts';
import { isKnightMove, neighbours } from '../../../src/core/moves.ts';
import { finish } from '../../../src/core/run.ts';
import { countSummary, totalOf } from '../../../src/features/lab/model/count-report.ts';
import { type CountRequest, planCount, startCount } from '../../../src/features/lab/model/count.ts';
import { solve } from '../../../src/index.ts';
import { type Bookmark, countTours } from '../../../src/features/lab/model/count-loop.ts';
import known from '../../fixtures/tour-counts.json';
import { poolHere, runHere } from '../../support/lab.ts';
import { SEED } from '../../support/problems.ts';

const count = (request: CountRequest) => runHere(startCount(planCount(request)));

/** Every path, with no pruning and no symmetry. */
function enumerate(board: Board, closed: boolean, begun: number[]) {
  const graph = Array.from({ length: area(board) }, (_, square) => neighbours(board, square));
  const found = { tours: 0, obedient: 0 };
  const path: number[] = [];
  const free = (square: number) => graph[square].filter((next) => !path.includes(next));
  const visit = (square: number, obeys: boolean) => {
    path.push(square);
    if (path.length === area(board) && (!closed || isKnightMove(board, square, path[0]))) {
      found.tours++;
      found.obedient += Number(obeys);
    }
    const candidates = free(square);
    const lowest = obeys && Math.min(...candidates.map((next) => free(next).length));
    for (const next of path.length < begun.length ? [begun[path.length]] : candidates)
      visit(next, obeys && free(next).length === lowest);
    path.pop();
  };
  visit(begun[0], true);
  return found;
}

describe('count', () => {
  const boards = Object.entries(known).filter(
    ([, { fromEachSquare }]) => fromEachSquare.flat().length <= 33,
  );

  it.each(boards)(
    '%s has its known counts, open and closed',
    async (board, { fromEachSquare, closed }) => {
      const open = await count({ board, each: true });
      expect(open.starts.map(({ tours }) => tours)).toEqual(fromEachSquare.flat());
      const circuits = await count({ board, each: true, closed: true });
      expect(new Set(circuits.starts.map(({ tours }) => tours))).toEqual(new Set([2 * closed]));
    },
  );

  it('gives the totals in words', async () => {
    expect(countSummary(await count({ board: 5, each: true }))).toMatch(/has 1,728 tours from all/);
    expect(countSummary(await count({ board: 5 }))).toMatch(/has 304 tours from a1/);
    expect(countSummary(await count({ board: '6x5', each: true }))).toMatch(/has 37,568 tours/);
    expect(countSummary(await count({ board: '5x6', closed: true }))).toMatch(
      /16 closed.*8 different circuits/,
    );
    expect(totalOf(await count({ board: 1 }))).toEqual({ tours: 1, obedient: 1 });
  });

  it.each(['4x3', '7x3', '4x5'])('agrees on %s with trying every path', async (size) => {
    const { problem, starts } = await count({ board: size, each: true });
    expect(starts).toMatchObject(
      starts.map(({ start }) => enumerate(problem.board, false, [start])),
    );
  });

  it('counts the ways to finish a path, and those that obey the rule', async () => {
    const cases = fc.record({
      size: fc.constantFrom('6x5', '6x6', '10x3'),
      closed: fc.boolean(),
      seed: fc.nat(1000),
      left: fc.nat(19),
      wanders: fc.boolean(),
    });
    const totals = { tours: 0, obedient: 0 };
    await fc.assert(
      fc.asyncProperty(cases, async ({ size, closed, seed, left, wanders }) => {
        const how = wanders ? { method: 'euler' } : { tie: 'random', prune: true };
        const tour = solve({ board: size, closed, seed, ...how }).path;
        const result = await count({
          board: size,
          closed,
          path: tour.slice(0, Math.max(12, tour.length - left)),
        });
        const expected = enumerate(result.problem.board, closed, [...result.problem.path]);
        expect(totalOf(result)).toEqual(expected);
        totals.tours += expected.tours;
        totals.obedient += expected.obedient;
      }),
      { seed: SEED, numRuns: 60 },
    );
    expect(totals.obedient).toBeGreaterThan(10);
    expect(totals.tours).toBeGreaterThan(totals.obedient);
  });

  it('loses and repeats nothing wherever it pauses', () => {
    const task = { board: { cols: 5, rows: 4 }, closed: false, path: [0] };
    let resume: Bookmark | null = null;
    let tours = 0;
    do {
      const tally = finish(countTours({ ...task, steps: 1, resume }));
      tours += tally.tours;
      resume = tally.resume;
    } while (resume);
    expect(tours).toBe(32);
  });

  it('never shows a partial count', async () => {
    const stopped = await count({ board: 7, maxSteps: 100_000 });
    expect(stopped.starts).toMatchObject([{ status: 'gaveUp', tours: null, obedient: null }]);
    expect(countSummary(stopped)).toMatch(/^Gave up.*100,000 steps.*165,575,218,320/);

    const underWay = startCount(planCount({ board: '6x5' }));
    await underWay.parts.next().value(poolHere().runTask);
    expect(underWay.progress()).toBeGreaterThan(0);
    expect(totalOf(underWay.result())).toBeNull();
  });

  it('refuses a board that is too large, unless a rule settles it', async () => {
    expect(() => planCount({})).toThrow(/8×8 has too many.*19,591,828,170,979,904/);
    expect(() => planCount({ closed: true })).toThrow(/13,267,364,410,532 circuits/);
    expect(() => planCount({ board: 9 })).toThrow(/such as 6x6\.$/);
    const ruledOut = await count({ board: 9, start: 'b1' });
    expect(totalOf(ruledOut)).toEqual({ tours: 0, obedient: 0 });
    expect(countSummary(ruledOut)).toContain(
      `No tour starts on ${squareName(ruledOut.problem.board, ruledOut.problem.start)}`,
    );
  });
});
