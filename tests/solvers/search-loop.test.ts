import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve } from '../../src/index.ts';
import { parseProblem } from '../../src/methods/problems.ts';
import { SearchLoop } from '../../src/solvers/search/search-loop.ts';
import cases from '../fixtures/search-cases.json';
import { plainProblems, problems, SEED } from '../support/problems.ts';

const LONG_SEARCHES = [
  { board: 7, start: 'c5' },
  { board: 5, start: 'b1' },
  { board: 6, method: 'plain' },
  { board: '6x5', method: 'plain', closed: true },
].map((request) => parseProblem(request));

describe('the loop', () => {
  it.each(cases.results)('reproduces $problem', ({ problem, path, ...expected }) => {
    expect(solve({ method: 'warnsdorff', ...problem })).toMatchObject({
      ...expected,
      path: path.split(' '),
    });
  });

  it.each([
    ['wirth', 36_079_470, 8_250_732, 8_250_669],
    ['deitel', 119_215_233, 27_241_112, 27_241_049],
  ])('solves 8×8 from a8 by plain search in order %s', (order, steps, moves, backtracks) => {
    const result = solve({ start: 'a8', method: 'plain', order });
    expect(result).toMatchObject({ outcome: 'solved', steps, moves, backtracks });
  });

  it('lands on the same position in any strides, restored or not', () => {
    const strides = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(fc.oneof(plainProblems, problems), strides, (problem, lengths) => {
        const single = new SearchLoop(problem);
        const striding = new SearchLoop(problem);
        const restored = new SearchLoop(problem);
        for (const length of lengths) {
          const target = single.step + length;
          restored.runTo(restored.step + 57);
          restored.restore(single.save());
          for (let taken = 0; taken < length; taken++) single.runTo(single.step + 1);
          const stretch = single.takeStretch();
          for (const loop of [striding, restored]) {
            loop.runTo(target);
            expect(loop.save()).toEqual(single.save());
            expect(loop.takeStretch()).toEqual(stretch);
          }
        }
      }),
      { seed: SEED, numRuns: 400 },
    );
  });

  it('finds the same tour with pruning as without', () => {
    let tours = 0;
    fc.assert(
      fc.property(problems, (problem) => {
        const run = (prune: boolean) => {
          const loop = new SearchLoop({ ...problem, prune });
          // Most drawn problems that outlast this would outlast any limit, and are thrown away.
          loop.runTo(LONG_SEARCHES.includes(problem) ? Infinity : 100_000);
          return loop;
        };
        const whole = run(false);
        fc.pre(whole.ending !== null);
        const pruned = run(true);
        expect(pruned.ending).toBe(whole.ending);
        expect(pruned.step).toBeLessThanOrEqual(whole.step);
        if (whole.ending !== 'solved') return;
        expect(pruned.path()).toEqual(whole.path());
        tours++;
      }),
      { seed: SEED, numRuns: 600, examples: LONG_SEARCHES.map((problem) => [problem]) },
    );
    expect(tours).toBeGreaterThan(50);
  });

  it('needs no call stack for a million-square path', () => {
    const loop = new SearchLoop(parseProblem({ board: 1000, tie: 'squirrel-cull' }));
    loop.runTo(Infinity);
    expect([loop.ending, loop.depth, loop.backtracks]).toEqual(['solved', 1_000_000, 0]);
  });

  it('fails by Squirrel and Cull’s rule only on 74×74', () => {
    const failures = [];
    for (let board = 5; board <= 150; board++) {
      const { outcome, path } = solve({ board, tie: 'squirrel-cull', backtrack: false });
      if (outcome !== 'solved') failures.push([board, path.length]);
    }
    expect(failures).toEqual([[74, 5432]]);
  });

  it('tours 8×8 from every square with the default table D', () => {
    const starts = Array.from({ length: 64 }, (_, n) => `${(n % 8) + 1},${(n >> 3) + 1}`);
    const stuck = (order?: string) =>
      starts
        .map((start) => solve({ method: 'd-algorithm', start, order }))
        .filter(({ outcome }) => outcome !== 'solved')
        .map(({ start }) => start);
    expect(stuck()).toEqual([]);
    expect(stuck('01234567')).toEqual(['c5']);
  });
});
