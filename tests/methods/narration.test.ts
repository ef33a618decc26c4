import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { trace } from '../../src/index.ts';
import { methodOf } from '../../src/methods/registry.ts';
import { traceRecord } from '../../src/methods/trace.ts';
import { problems, SEED, walk } from '../support/problems.ts';

describe('the narration', () => {
  it.each([
    [{ start: 'c5' }, 44, 'a6 has the fewest onward moves (2)'],
    [{ start: 'c5' }, 161, 'b2 has move code 4, which comes before 6'],
    [
      { start: 'c5', tie: 'centre' },
      2,
      'a6 wins, because it is farthest from the centre: 3.81 against 3.54 and 3.54',
    ],
    [{ start: 'c5', tie: 'pohl' }, 2, 'fewest onward moves in all: 12 against 13 and 15'],
    [
      { start: 'd4', tie: 'pohl' },
      2,
      'b3 and c2 tie again one move further on. The move order decides',
    ],
    [{ tie: 'squirrel-cull' }, 2, 'Squirrel and Cull’s order here is 76041532'],
    [{ start: 'c5', method: 'd-algorithm' }, 2, 'table D gives the order 01234657'],
    [
      { path: 'c5,d3' },
      2,
      'goes on to d3. Its rating is 7. The search would have chosen b7, with rating 3',
    ],
    [{ start: 'c5', prune: true }, 176, 'd1 has no free neighbour'],
    [
      { board: '4x3', closed: true },
      35,
      'a2 is not a knight’s move from a1, so the tour is not closed',
    ],
    [{ board: 3, start: 'b2' }, 1, 'No knight’s move from b2 stays on the board'],
    [{ closed: true }, 416, 'The tour is closed: b3 is a knight’s move from a1'],
  ])('of %j at step %i says why', (problem, step, words) => {
    const [{ text }] = trace({ ...problem, from: step, to: step });
    expect(text).toContain(words);
  });

  it('is whole at every step, foretells the next try, and has a line of pseudo-code', () => {
    fc.assert(
      fc.property(problems, (problem) => {
        const [pseudo] = methodOf(problem).listings(problem);
        // One step more than is checked, so that every foretelling has a step to be compared with.
        const moments = walk(problem, 201);
        const records = moments.map(traceRecord);
        const faulty = records.slice(0, 201).filter(({ state, text }, step) => {
          const foretold = /will try (\w+) next/.exec(text)?.[1];
          return (
            !/^[A-Z][^]+\.$/.test(text) ||
            /undefined|NaN|null| {2}| [.,]/.test(text) ||
            pseudo.lines.filter(({ id }) => id === moments[step].line).length !== 1 ||
            foretold !== (state === 'backtrack' ? records[step + 1].chosen : undefined)
          );
        });
        expect(faulty).toEqual([]);
      }),
      { seed: SEED, numRuns: 300 },
    );
  });
});
