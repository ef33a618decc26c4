import { describe, expect, it } from 'vitest';
import {
  classify,
  planClassification,
  printSuccess,
} from '../../../src/features/lab/model/classification.ts';
import {
  budgetOn,
  type CompareRequest,
  planCompare,
} from '../../../src/features/lab/model/compare-plan.ts';
import {
  conditionsOf,
  growthOf,
  measuredIn,
  printEntry,
  spreadOf,
  verdictOn,
} from '../../../src/features/lab/model/compare-report.ts';
import { startCompare, startsFor } from '../../../src/features/lab/model/compare.ts';
import { percent } from '../../../src/features/lab/model/figures.ts';
import { runExperiment } from '../../../src/features/lab/model/experiment.ts';
import { isFeasible, parseSizes } from '../../../src/features/lab/model/settings.ts';
import { fitPowerLaw } from '../../../src/features/lab/model/statistics.ts';
import { METHOD_NAMES } from '../../../src/methods/registry.ts';
import { poolHere, runHere } from '../../support/lab.ts';

const compare = async (request: CompareRequest) =>
  (await runHere(startCompare(planCompare(request)))).series;

describe('compare', () => {
  it('finds that Squirrel and Cull solve every side from 5 to 200 except 74', async () => {
    const [series] = await compare({
      methods: 'warnsdorff',
      ties: 'squirrel-cull',
      sizes: '5..200',
      backtrack: false,
    });
    expect(verdictOn(series)).toBe('Got stuck in 1 of 196 runs. This happened on 74×74.');
    expect(growthOf(series, 'moves', 'median')?.exponent).toBeCloseTo(2, 1);
  });

  it('runs every feasible start up to 12 a side, and 50 beyond unless asked for all', async () => {
    const runs = async (starts: string) => {
      const [series] = await compare({ methods: 'd-algorithm', sizes: '11..14', starts });
      return measuredIn(series).map((entry) => entry.runs);
    };
    expect(await runs('sample')).toEqual([61, 144, 50, 50]);
    expect(await runs('all')).toEqual([61, 144, 85, 196]);

    const sample = (seed: number) => {
      const plan = planCompare({ seed });
      const problem = { ...plan.entrants[0], board: { cols: 13, rows: 13 } };
      return startsFor(plan, problem).filter((start) => isFeasible(problem, start));
    };
    expect(new Set(sample(1)).size).toBe(50);
    expect(sample(1)).toEqual(sample(1));
    expect(sample(1)).not.toEqual(sample(2));
  });

  it('scores neither a size that the method cannot take nor one with no tour', async () => {
    const [collini, divide] = await compare({ methods: 'collini,divide', sizes: '4,8', seeds: 1 });
    expect(collini.entries).toMatchObject([{ status: 'unsupported' }, { solved: 64 }]);
    expect(divide.entries).toMatchObject([{ status: 'impossible' }, { solved: 64 }]);
    expect(verdictOn(collini)).toBe('Found a tour in all 64 runs.');
    expect(measuredIn(collini)[0].ms).toBeGreaterThan(0);
  });

  it('shows the spread over seeds only for a method that draws', async () => {
    const series = await compare({
      methods: 'warnsdorff',
      ties: 'order,random',
      sizes: 8,
      backtrack: false,
      seeds: 8,
    });
    const [fixed, drawn] = series.map((each) => measuredIn(each)[0]);
    expect([fixed.runs, drawn.runs]).toEqual([64, 8 * 64]);
    expect(spreadOf(fixed, 'success', 'mean')).toBeNull();
    const [low, high] = spreadOf(drawn, 'success', 'mean')!;
    expect(low).toBeLessThan(drawn.solved / drawn.runs);
    expect(high).toBeGreaterThan(drawn.solved / drawn.runs);
  });

  it('marks a cost that the budget cut short, and fits nothing to it', async () => {
    const [plain] = await compare({ methods: 'plain', sizes: '6..10', maxSteps: 1000 });
    expect(printEntry(plain.entries[2], 'moves', 'median')).toMatch(/^≥ 2\d\d$/);
    expect(printEntry(plain.entries[2], 'rating', 'median')).toBe('0');
    expect(growthOf(plain, 'moves', 'median')).toBeNull();
    expect(verdictOn(plain)).toMatch(/^Gave up in 266 of 266 runs/);
  });

  it('lets a faultless search finish on any board, unless a budget is given', async () => {
    const request = { methods: 'warnsdorff', ties: 'squirrel-cull', sizes: '577,578,1000' };
    const plan = planCompare(request);
    expect(plan.sizes.map((size) => budgetOn(plan, size))).toEqual([
      1_000_000, 2_002_250, 3_999_998,
    ]);
    expect(conditionsOf({ ...plan, series: [] })).toMatch(/1,000,000 steps\. From 578×578/);
    const solved = async (change: CompareRequest) =>
      measuredIn((await compare({ ...request, ...change }))[0]).map((entry) => entry.solved);
    expect(await solved({})).toEqual([1, 1, 1]);
    expect(await solved({ sizes: 578, maxSteps: 1_002_249 })).toEqual([0]);
    expect(await solved({ sizes: 578, maxSteps: 1_002_250 })).toEqual([1]);
  });

  it('fits an exponent to four sizes, but not to three', () => {
    const points = [5, 8, 20, 50].map((side) => [side, 7 * side ** 2.5] as const);
    expect(fitPowerLaw(points)).toEqual({
      factor: expect.closeTo(7),
      exponent: expect.closeTo(2.5),
    });
    expect(fitPowerLaw(points.slice(1))).toBeNull();
  });

  it('never rounds a rate to all or none', () => {
    expect([0, 0.0001, 0.5, 0.9999, 1].map(percent)).toEqual([
      '0%',
      '<0.1%',
      '50%',
      '99.9%',
      '100%',
    ]);
  });

  it('gives an option only to the methods that have it', () => {
    const { entrants } = planCompare({
      methods: 'random,d-algorithm,divide',
      backtrack: true,
      order: 'wirth',
    });
    expect(entrants.map(({ backtrack, order }) => [backtrack, order[0]])).toEqual([
      [true, 6],
      [false, 6],
      [false, 0],
    ]);
  });

  it('reads sizes as people type them', () => {
    for (const typed of [
      '5..8',
      ' 5 .. 8 ',
      '5-8',
      '5–8',
      '5…8',
      '8, 5,6 7',
      '５..８',
      '5..7,6..8',
    ])
      expect(parseSizes(typed)).toEqual([5, 6, 7, 8]);
    expect(parseSizes('10..35:10')).toEqual([10, 20, 30]);
  });

  it.each<[CompareRequest, RegExp]>([
    [{ sizes: '12..5' }, /reversed.* 5\.\.12/],
    [{ sizes: ' ' }, /empty/],
    [{ sizes: '5..' }, /not a board size or a range/],
    [{ sizes: '0..5' }, /from 1 to 1,000/],
    [{ sizes: '5..9999999999' }, /past the limit/],
    [{ sizes: '5..500', starts: 'all' }, /runs, and the limit is 2,000,000/],
    [{ methods: '' }, /No method is chosen/],
    [{ methods: 'plain,magic' }, /“magic” is not one of the choices/],
    [
      { methods: 'plain,roget', sizes: '5..7' },
      /Roget method works only on 8×8.*None of your sizes/,
    ],
    [{ methods: 'plain', ties: 'pohl' }, /Only Warnsdorff’s method/],
    [{ methods: 'euler,divide', prune: true }, /no search to prune/],
    [{ methods: 'd-algorithm', backtrack: true }, /never backtracks/],
    [{ methods: 'plain,collini', closed: true }, /Collini” cannot aim for a closed/],
  ])('refuses %o', (request, cause) => {
    expect(() => planCompare(request)).toThrow(cause);
  });

  it('begins no more tasks after one fails', async () => {
    let begun = 0;
    const runTask = async (task) => {
      if (begun++ === 0) throw new Error('out of memory');
      return poolHere().runTask(task);
    };
    await expect(
      runExperiment(startCompare(planCompare({})), { size: 2, runTask }),
    ).rejects.toThrow('out of memory');
    await new Promise((resolve) => setTimeout(resolve));
    expect(begun).toBe(2);
  });
});

it('classifies every method, and measures those that take the board', async () => {
  const rows = classify(
    await runHere(startCompare(planClassification({ board: 6, maxSteps: 5000 }))),
  );
  expect(rows.map(({ method }) => method)).toEqual(METHOD_NAMES);
  expect(rows.slice(0, 3).map(({ entry }) => printSuccess(entry))).toEqual([
    '100%',
    expect.stringMatching(/% \(.* gave up at the step limit\)$/),
    '0%',
  ]);
  expect(rows.filter(({ entry }) => entry.status !== 'measured')).toMatchObject([
    { method: 'collini', family: 'Partition', boards: '8×8', entry: { status: 'unsupported' } },
    { method: 'roget', entry: { status: 'unsupported' } },
  ]);
});
