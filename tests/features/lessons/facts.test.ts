import { describe, expect, onTestFinished, test } from 'vitest';
import { allSquares, area } from '../../../src/core/board.ts';
import { parseSquare } from '../../../src/core/fields.ts';
import { MOVE_CODES, neighbours } from '../../../src/core/moves.ts';
import { finish } from '../../../src/core/run.ts';
import { planCensus, startCensus } from '../../../src/features/lab/model/census.ts';
import { growthOf, measuredIn } from '../../../src/features/lab/model/compare-report.ts';
import { edgesOf, problemIn } from '../../../src/features/lessons/model/drawing.ts';
import { FACTS, factText, withFacts } from '../../../src/features/lessons/model/facts.ts';
import { medianReached, runTrials } from '../../../src/features/lessons/model/trials.ts';
import { isDark } from '../../../src/formats/geometry.ts';
import { HISTORIC } from '../../../src/methods/classical/historic.ts';
import { solveProblem } from '../../../src/methods/solve.ts';
import { momentsOf } from '../../../src/methods/trace.ts';
import { accessibilityAfter, accessibilityOf } from '../../../src/solvers/accessibility.ts';
import { CHESS_GRAPH, CHESSBOARD } from '../../../src/solvers/classical/lettering.ts';
import { layoutOf } from '../../../src/solvers/divide/blocks.ts';
import { LOOK_ROUND } from '../../../src/solvers/looks.ts';
import { plannerFor, RoundPlanner } from '../../../src/solvers/roget/rounds.ts';
import { followsRule, moveTo, positionAfter } from '../../../src/solvers/search/hand-position.ts';
import { imageOf } from '../../../src/solvers/vandermonde/vandermonde.ts';
import { runHere } from '../../support/lab.ts';
import { compared, programFile, stats, tours } from '../../support/lesson-runs.ts';
import { lesson, LESSONS } from '../../support/lessons.ts';
import { bareNumbersIn, factsNamedIn } from '../../support/quoted-numbers.ts';

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

type Values = Record<string, number | undefined>;

/** Each lesson's facts, worked out afresh. Where it can, it reads the problem from the lesson. */
const RECOMPUTE: Record<string, (page: ReturnType<typeof lesson>) => Values | Promise<Values>> = {
  'knights-graph': () => ({
    cornerMoves: neighbours({ cols: 100, rows: 100 }, 0).length,
    matrixTotal: CHESS_GRAPH.flat().length,
    chessboardLines: edgesOf(CHESSBOARD).length,
  }),

  warnsdorff({ problem, cases, marked }) {
    const random = finish(runTrials(cases('A thousand random paths')[0]));
    const { reached } = finish(runTrials(cases('A thousand runs of each rule')[1]));
    const { board, path } = problem('count');
    const corner = problemIn('board=5');
    const toursFrom = (position) =>
      position.path.length === area(corner.board)
        ? [position.path]
        : position.candidates.flatMap(({ square }) => toursFrom(moveTo(position, square)));
    const all = toursFrom(positionAfter(corner, [corner.start]));
    return {
      trialRuns: sum(reached),
      randomReach: medianReached(random),
      ruleTours: reached.at(-1),
      ruleFailures: sum(reached.slice(0, -1)),
      exampleRating: accessibilityOf(
        accessibilityAfter(board, path),
        parseSquare('mark', marked('count')[0], board),
      ),
      cornerTours: all.length,
      cornerToursByRule: all.filter((tour) => followsRule(corner, tour)).length,
    };
  },

  backtracking({ problem, cases }) {
    const [plain, pruned] = ['The tree grows', 'The same search, with pruning'].map(
      (title) => solveProblem(problem(title), Infinity).stats,
    );
    const [five, , , eight] = cases('Plain search, from the top left corner');
    const chessboard = solveProblem(problemIn(eight), Infinity);
    return {
      wastedMoves: plain.backtracks,
      unprunedMoves: plain.moves,
      prunedMoves: pruned.moves,
      plainMovesSmall: stats(five).moves,
      plainMoves: chessboard.stats.moves,
      plainMovesRoughly: chessboard.stats.moves,
      plainStepsRoughly: chessboard.stats.steps,
      tallestStack: chessboard.path.length,
    };
  },

  async ties({ problem, settings }) {
    const { histogram } = await runHere(startCensus(planCensus({ board: 8 })));
    const sizes = measuredIn((await compared(settings('Every start square of every size')))[0]);
    return {
      movesBeforeTie: problem('One tie, two endings').path.length - 1,
      moveOrders: sum(histogram),
      goodOrders: histogram[64],
      nearlyGoodOrders: histogram[63] + histogram[62],
      claimedSizes: sizes.length,
      failingSizes: sizes.filter(({ solved, runs }) => solved < runs).length,
      claimedStarts: sum(sizes.map(({ runs }) => runs)),
      failingStarts: sum(sizes.map(({ solved, runs }) => runs - solved)),
    };
  },

  existence({ problem }) {
    const { board } = problem('Count the colours');
    const dark = allSquares(board).filter((square) => isDark(board, square)).length;
    return { cornerColourSquares: dark, otherColourSquares: area(board) - dark };
  },

  euler({ problem }) {
    const { path } = problem('historic');
    const [ballFirstPivot, ballSecondPivot, ballLastPivot] = CHESS_GRAPH[path.at(-1)!]
      .map((square) => path.indexOf(square) + 1)
      .toSorted((a, b) => a - b);
    return { ballSquares: path.length, ballFirstPivot, ballSecondPivot, ballLastPivot };
  },

  vandermonde() {
    const [chain] = momentsOf(problemIn(HISTORIC.vandermonde), 15, 15);
    const { path } = chain.scene();
    const turned = path.map((square) => imageOf(CHESSBOARD, square, 'turn'));
    return { families: path.length, halfBoard: new Set([...path, ...turned]).size };
  },

  'munk-collini': ({ cases }) => ({
    colliniCornerTours: tours(cases('A thousand runs of each rule')[0]),
  }),

  'polignac-roget'({ cases }) {
    // By symmetry, the starts of one quadrant stand for all.
    const quadrant = allSquares(CHESSBOARD).filter((square) => square % 8 < 4 && square < 32);
    const pairs = quadrant.flatMap((start) =>
      allSquares(CHESSBOARD)
        .filter((end) => isDark(CHESSBOARD, end) !== isDark(CHESSBOARD, start))
        .map((end) => ({ ...problemIn('method=roget'), start, end })),
    );
    const hard = pairs.filter((pair) => plannerFor(pair).free);
    const isBesideCorner = ({ end }) => CHESS_GRAPH[end].some((to) => CHESS_GRAPH[to].length === 2);
    return {
      roundSquares: new RoundPlanner(null).roundsFrom(0)[0].length,
      rogetCornerTours: tours(cases('A thousand runs of each rule')[0]),
      endPairs: 4 * pairs.length,
      easyEndPairs: 4 * (pairs.length - hard.length),
      hardEndPairs: 4 * hard.filter(isBesideCorner).length,
    };
  },

  'divide-and-conquer'() {
    const sides = Array.from({ length: 12 }, (_, index) => 1000 + index);
    const cores = sides.map((side) => layoutOf({ cols: side, rows: side }, 0).core);
    return { largestCore: Math.max(...cores.map(area)) };
  },

  async complexity({ problem, settings }) {
    const [moment] = momentsOf(problem('one-move'), 4, 4);
    const [rule] = await compared({ methods: 'd-algorithm', sizes: '8,12,13,50' });
    const [eight, twelve, thirteen, fifty] = measuredIn(rule).map(({ median }) => median.rating);
    const [divide] = await compared(settings('Divide and conquer on larger boards'));
    const largest = measuredIn(divide).at(-1)!;
    const limit = MOVE_CODES.length * LOOK_ROUND;
    return {
      oneMoveCost: LOOK_ROUND * (1 + moment.scene().candidates!.length),
      costLimitFactor: limit,
      ratingFactor: fifty / (49 * 48),
      chessboardFactor: eight / 8 ** 2,
      middleFactor: Math.round(thirteen / 13 ** 2),
      ratingCostTwelve: twelve,
      doubledSeconds: 3 * (2000 / 1000) ** 2,
      largeBoardSquares: largest.size ** 2,
      largeBoardCost: largest.median.looks,
      largeBoardExponent: Number(growthOf(divide, 'looks', 'median')!.exponent.toFixed(2)),
      costLimitSeven: limit * 7 ** 2,
      luckyMoves: stats('board=7&start=a1').moves,
      unluckyMoves: stats('board=7&start=c5').moves,
    };
  },

  'find-the-bug'() {
    // The output is a grid of visit numbers, from the top left, as squares are numbered.
    const visits = programFile('stale.txt').trim().split(/\s+/).map(Number);
    const path = Array.from({ length: Math.max(...visits) }, (_, last) => visits.indexOf(last + 1));
    const start = { ...problemIn('board=8'), start: path[0] };
    return {
      staleVisit: 1 + path.findIndex((_, last) => !followsRule(start, path.slice(0, last + 1))),
      deepFrames: Number(/^N = (\d+)/.exec(programFile('deep.py'))![1]) ** 2,
    };
  },
};

describe.each(LESSONS)('$slug', ({ slug, text, order }) => {
  test('names only known facts, and quotes no result as a bare number', () => {
    expect(factsNamedIn(text).filter((name) => !Object.hasOwn(FACTS, name))).toEqual([]);
    expect(bareNumbersIn(text)).toEqual([]);
  });

  test('each fact that it is the first to quote has a source, or is what the engine computes', async () => {
    const earlier = LESSONS.filter((each) => each.order < order).flatMap((each) =>
      factsNamedIn(each.text),
    );
    const own = factsNamedIn(text).filter((name) => !earlier.includes(name) && !FACTS[name].source);
    expect(Object.fromEntries(own.map((name) => [name, FACTS[name].value]))).toEqual(
      slug in RECOMPUTE ? await RECOMPUTE[slug](lesson(slug)) : {},
    );
  });
});

test('every fact is quoted', () => {
  const quoted = new Set(LESSONS.flatMap(({ text }) => factsNamedIn(text)));
  expect(Object.keys(FACTS).filter((name) => !quoted.has(name))).toEqual([]);
});

test.each([
  ['It makes 27,241,112 moves, or 57% more, in 1.5 seconds.', ['27,241,112', '57', '1.5']],
  ['Roget wrote in 1840.\n\n## Sources\n\n- Ball, 1905.', ['1840']],
  ['<Run title="2,304 squares" problem="board=48" from="160" />', ['2,304']],
  ['<Right say="5">It has 5.</Right> <Right say="Line 9" /> <Right say="2/3" />', ['5']],
  ['<Wrong say="About 60">It makes 36.</Wrong>', ['36']],
  ['<Fact name="matrixTotal" /> <Wrong say="336" />', ['336']],
  ['The 7×5 board has 35 squares, and not 36.', ['36']],
  ['Visits 1 and 49, line 13, `01234567`, c15, [a link](#/debug?speed=1000), 8 moves.', []],
])('the bare numbers in %j are %j', (text, bare) => {
  expect(bareNumbersIn(text)).toEqual(bare);
});

test('an unknown fact is found and named', () => {
  expect(factsNamedIn('<Fact name="one" /> <Right say="About {two}" />')).toEqual(['one', 'two']);
  expect(() => factText('toString')).toThrow('no fact called "toString"');
  expect(() => withFacts('About {two}')).toThrow('no fact called "two"');
});

test('a fact is written as the reader’s language writes numbers', () => {
  const written = () =>
    withFacts('{plainMoves}; {plainMovesRoughly}; {largeBoardExponent}; {eulerYear}').join('');
  expect(written()).toBe('27,241,112; 27 million; 1.88; 1759');
  globalThis.knightstepLanguage = { locale: 'de', catalog: {} };
  onTestFinished(() => void (globalThis.knightstepLanguage = undefined));
  expect(written()).toBe('27.241.112; 27 Millionen; 1,88; 1759');
});
