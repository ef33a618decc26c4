import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { neighbours } from '../../../src/core/moves.ts';
import type { Problem } from '../../../src/core/problem.ts';
import { finish } from '../../../src/core/run.ts';
import { solve } from '../../../src/index.ts';
import {
  NOT_RUN,
  orderAt,
  placeOf,
  planCensus,
  standingOf,
  startCensus,
} from '../../../src/features/lab/model/census.ts';
import { LIMITS } from '../../../src/core/limits.ts';
import { RUN_STEPS, stepsOfFaultlessSearch } from '../../../src/features/lab/model/settings.ts';
import {
  planSurvey,
  startsThatEnded,
  startSurvey,
  surveyRecords,
  type SurveyRequest,
  surveySummary,
} from '../../../src/features/lab/model/survey.ts';
import { runTrial, runTrials } from '../../../src/features/lab/model/trials.ts';
import { parseProblem } from '../../../src/methods/problems.ts';
import { METHODS } from '../../../src/methods/registry.ts';
import { runHere } from '../../support/lab.ts';
import { plainProblems, SEED, walk } from '../../support/problems.ts';

const survey = (request: SurveyRequest) => runHere(startSurvey(planSurvey(request)));
const trial = (request: SurveyRequest) => finish(runTrial(parseProblem(request), Infinity));

describe('survey', () => {
  it.each([
    [8, 'c5'],
    [6, 'd4'],
  ])('without backtracking, %i a side fails only from %s', async (board, start) => {
    const result = await survey({ board, backtrack: false, order: '01234567' });
    const failures = [...surveyRecords(result)].filter(({ outcome }) => outcome !== 'solved');
    expect(failures).toMatchObject([{ start, outcome: 'stuck' }]);
  });

  it('marks impossible starts by rule, and leaves them out of the rate', async () => {
    const result = await survey({ board: 7, maxSteps: 10_000 });
    const records = [...surveyRecords(result)];
    expect(records.find(({ start }) => start === 'b1')).toMatchObject({
      outcome: 'impossible',
      steps: 0,
    });
    expect(records.find(({ start }) => start === 'c5')).toMatchObject({
      outcome: 'gaveUp',
      steps: 10_000,
    });
    expect(surveySummary(result)).toMatch(
      /^Found a tour from 21 of 25 start squares \(84%\)\. Gave up.*Left out 24 squares/,
    );
    expect(surveySummary(await survey({ board: 4 }))).toMatch(/^No tour exists on 4×4/);
  });

  it.each([
    { method: 'euler', board: '6x5', seed: 4 },
    { method: 'vandermonde', board: 6 },
    { method: 'collini', rule: 'course' },
    { method: 'roget', maxSteps: 9 },
    { method: 'divide', board: '13x6', closed: true },
  ])('reports what solve does for %o', async (request) => {
    for (const record of surveyRecords(await survey(request))) {
      const { start, outcome, path, steps, moves, backtracks } = solve({
        ...request,
        start: String(record.start),
      });
      expect(record).toMatchObject({
        start,
        outcome,
        visited: path.length,
        steps,
        moves,
        backtracks,
      });
    }
  });

  it('refuses what it cannot honour', () => {
    expect(() => planSurvey({ start: 'c5' })).toThrow(/every start/);
    expect(() => planSurvey({ tie: 'squirrel-cull' })).toThrow(/top-left/);
    expect(() => planSurvey({ board: 201 })).toThrow(/limit is 200/);
    expect(() => planSurvey({ maxSteps: 'lots' })).toThrow(/Step limit/);
  });
});

/** The textbook's looks, from what the machine shows at each step. */
function looksOfMachine(problem: Problem, steps: number) {
  const { board, method, tie } = problem;
  const looks = { listing: 0, rating: 0 };
  for (const moment of walk(problem, steps).filter(({ state }) => state === 'rateMoves')) {
    const { path } = moment.scene();
    const free = (square: number) => neighbours(board, square).filter((to) => !path.includes(to));
    const ratings = free(moment.knight).map((square) => free(square).length);
    const tied = ratings.filter((rating) => rating === Math.min(...ratings));
    const beyond = tie === 'pohl' && tied.length > 1 ? tied.length * tied[0] : 0;
    looks.listing += 8;
    if (METHODS[method].rates) looks.rating += 8 * (ratings.length + beyond);
  }
  return looks;
}

describe('cost', () => {
  it('is the same by the greedy loop as by the search', () => {
    fc.assert(
      fc.property(plainProblems, fc.nat(400), (problem, maxSteps) => {
        const [quick] = finish(runTrials({ problem, starts: [problem.start], maxSteps }));
        expect(quick).toEqual(finish(runTrial(problem, maxSteps)));
      }),
      { seed: SEED, numRuns: 3000 },
    );
  });

  it('is eight looks to list and eight to rate, at whatever step the run ends', () => {
    fc.assert(
      fc.property(plainProblems, fc.nat(200), (some, steps) => {
        const problem = { ...some, prune: false };
        expect(finish(runTrial(problem, steps))).toMatchObject(looksOfMachine(problem, steps));
      }),
      { seed: SEED, numRuns: 200 },
    );
  });

  it.each([5, 8, 13, 30])('takes 32(N−1)(N−2) looks to rate a greedy tour of side %i', (side) => {
    expect(trial({ board: side, tie: 'squirrel-cull' })).toMatchObject({
      listing: 8 * (side * side - 1),
      rating: 32 * (side - 1) * (side - 2),
    });
  });

  it('fits the default budgets, for a faultless search of the largest board that each allows', () => {
    expect(trial({ board: 30, tie: 'squirrel-cull' }).steps).toBe(stepsOfFaultlessSearch(900));
    expect(stepsOfFaultlessSearch(LIMITS.pageSide ** 2)).toBeLessThan(RUN_STEPS);
    expect(stepsOfFaultlessSearch(LIMITS.squares)).toBeLessThan(LIMITS.commandSteps);
  });

  it('charges the classical methods for their moves and their looking ahead', () => {
    expect(trial({ method: 'collini' })).toMatchObject({ listing: 8 * 63, rating: 8 * 2 * 8 });
    expect(trial({ method: 'roget', rule: 'course' }).rating).toBe(0);
    expect(trial({ method: 'roget', end: 'h1' }).rating).toBeGreaterThan(
      trial({ method: 'roget' }).rating,
    );
    // Both have the same 6×6 core; the larger has five more blocks, each with a hinge.
    const [small, large] = [12, 18].map((board) => trial({ method: 'divide', board }));
    expect(large).toMatchObject({ listing: small.listing + 5 * (36 + 8), rating: small.rating });
    for (const method of ['euler', 'vandermonde']) {
      expect(trial({ method }).listing).toBeGreaterThan(8 * 63);
      expect(trial({ method }).rating).toBeGreaterThan(0);
    }
  });
});

describe('move orders', () => {
  it('numbers the orders as a dictionary would', () => {
    expect([0, 2, 40_319].map((place) => orderAt(place).join(''))).toEqual([
      '01234567',
      '01234657',
      '76543210',
    ]);
    for (let place = 0; place < 40_320; place += 37) expect(placeOf(orderAt(place))).toBe(place);
  });

  it.each(['6x6', '7x4'])(
    'agrees on %s with a survey of the order, mirrored or not',
    async (board) => {
      const census = await runHere(startCensus(planCensus({ board })));
      expect(census.solved).not.toContain(NOT_RUN);
      expect(census.histogram.reduce((sum, orders) => sum + orders)).toBe(40_320);
      for (let place = 0; place < 40_320; place += 499) {
        const order = orderAt(place);
        const solves = startsThatEnded(
          await survey({ board, order, backtrack: false }),
          'solved',
        ).length;
        expect(standingOf(census, order)).toMatchObject({
          solves,
          rank: 1 + census.solved.filter((other) => other > solves).length,
        });
      }
    },
  );

  it('refuses a board with no tour', () => {
    expect(() => planCensus({ board: 4 })).toThrow(/No tour exists on 4×4/);
  });
});
