import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allSquares, area, squareName } from '../../../src/core/board.ts';
import { obstacleToTour } from '../../../src/core/existence.ts';
import { parseSquare } from '../../../src/core/fields.ts';
import { MOVE_CODES, neighbours } from '../../../src/core/moves.ts';
import type { Problem } from '../../../src/core/problem.ts';
import { finish } from '../../../src/core/run.ts';
import { formatNumber } from '../../../src/text/words.ts';
import { isDark } from '../../../src/formats/geometry.ts';
import { check } from '../../../src/index.ts';
import { planCensus, startCensus } from '../../../src/features/lab/model/census.ts';
import { planCompare } from '../../../src/features/lab/model/compare-plan.ts';
import { growthOf, measuredIn } from '../../../src/features/lab/model/compare-report.ts';
import { startCompare } from '../../../src/features/lab/model/compare.ts';
import { feasibleStarts } from '../../../src/features/lab/model/settings.ts';
import { HISTORIC } from '../../../src/methods/classical/historic.ts';
import { fraction } from '../../../src/methods/vandermonde/vandermonde-narration.ts';
import { edgesOf, problemIn } from '../../../src/features/lessons/model/drawing.ts';
import { solveProblem } from '../../../src/methods/solve.ts';
import { momentsOf, traceRecord } from '../../../src/methods/trace.ts';
import { medianReached, runTrials } from '../../../src/features/lessons/model/trials.ts';
import {
  accessibilityAfter,
  accessibilityOf,
  unvisitedWith,
} from '../../../src/solvers/accessibility.ts';
import { CIRCUITS, COLLINI_LETTERS, MOON_ORDERS } from '../../../src/solvers/collini/collini.ts';
import { CHESS_GRAPH, CHESSBOARD } from '../../../src/solvers/classical/lettering.ts';
import { withTailReversed } from '../../../src/solvers/euler/reversals.ts';
import { plannerFor, ROGET_LETTERS, RoundPlanner } from '../../../src/solvers/roget/rounds.ts';
import { imageOf } from '../../../src/solvers/vandermonde/vandermonde.ts';
import { followsRule, moveTo, positionAfter } from '../../../src/solvers/search/hand-position.ts';
import { runHere } from '../../support/lab.ts';
import { lesson } from '../../support/lessons.ts';

const stats = (query: string) =>
  solveProblem(problemIn(query), Number(new URLSearchParams(query).get('max-steps') ?? Infinity))
    .stats;
const at = (name: string, board = CHESSBOARD) => parseSquare('square', name, board);
const names = (squares: readonly number[], board = CHESSBOARD) =>
  squares.map((square) => squareName(board, square)).join(' ');
const tours = (query: string) => finish(runTrials(query)).reached.at(-1);

const compared = async (request) =>
  (await runHere(startCompare(planCompare(request)))).series.map(measuredIn);

/** What a run shows at each of these steps, as "state square". */
function shownAt(problem: Problem, ...steps: number[]) {
  const records = Array.from(momentsOf(problem, 0, Math.max(...steps)), traceRecord);
  return steps.map(
    (step) => `${records[step].state} ${records[step].chosen ?? records[step].square}`,
  );
}

test('knights-graph', () => {
  const { words, right } = lesson('knights-graph');
  const small = { cols: 3, rows: 3 };
  expect(right('big-corner')).toBe(String(neighbours({ cols: 100, rows: 100 }, 0).length));
  expect(right('no-tour')).toBe(
    names(
      allSquares(small).filter((each) => neighbours(small, each).length === 0),
      small,
    ),
  );
  expect(words).toContain(`add up to ${CHESS_GRAPH.flat().length}`);
  expect(right('lines')).toBe(String(edgesOf(CHESSBOARD).length));
});

test('warnsdorff', () => {
  const { words, right, problem, cases } = lesson('warnsdorff');
  const random = finish(runTrials(cases('A thousand random walks')[0]));
  expect(right('random')).toBe(`About ${medianReached(random)}`);
  expect(random.reached[64]).toBe(0);
  const mostMissed = allSquares(CHESSBOARD).toSorted((a, b) => random.missed[b] - random.missed[a]);
  expect(names(mostMissed.slice(0, 4)).split(' ').toSorted()).toEqual(['a1', 'a8', 'h1', 'h8']);
  const [most, fewest] = cases('A thousand runs of each rule').map(tours);
  expect(most).toBe(0);
  expect(words).toContain(`makes ${fewest} in 1,000`);
  expect(words).toContain(`fail ${1000 - fewest!} times in 1,000`);

  expect(shownAt(problem('Fewest exits first'), 5, 11, 17, 23, 65, 71)).toEqual(
    ['e1', 'e5', 'a5', 'd4', 'c3', 'c1'].map((square) => `chooseMin ${square}`),
  );
  const { board, path } = problem('count');
  expect(right('count')).toBe(
    String(accessibilityOf(accessibilityAfter(board, path), at('d3', board))),
  );

  const corner = problemIn('board=5');
  const toursFrom = (position) =>
    position.path.length === 25
      ? [position.path]
      : position.candidates.flatMap(({ square }) => toursFrom(moveTo(position, square)));
  const all = toursFrom(positionAfter(corner, [corner.start]));
  expect(words).toContain(`there are ${all.length} different tours`);
  expect(right('necessary')).toBe(String(all.filter((tour) => followsRule(corner, tour)).length));
  expect(followsRule(corner, problem('rebel').path)).toBe(true);
});

test('backtracking', () => {
  const { words, right, problem, cases } = lesson('backtracking');
  const small = problem('The tree grows');
  expect(shownAt(small, 12, 23, 24, 26, 28, 47, 86, 114)).toEqual([
    'advance b3',
    'deadEnd a3',
    'backtrack c2',
    'backtrack b3',
    'advance c1',
    'advance a3',
    'advance d1',
    'solved d2',
  ]);
  const [plain, pruned] = [small, problem('The first search again, pruned')].map((each) =>
    solveProblem(each, 999),
  );
  expect(words).toContain(`took ${plain.stats.backtracks} moves to find that out`);
  expect(words).toContain(`in ${pruned.stats.moves} moves instead of ${plain.stats.moves}`);
  expect(pruned.path).toEqual(plain.path);
  expect(shownAt(problem('The first search again, pruned'), 11, 16, 48)).toEqual([
    'deadEnd d2',
    'deadEnd a3',
    'solved d2',
  ]);

  const [five, six, seven, eight] = cases('Plain search, from the top left corner').map(
    (each) => stats(each).moves,
  );
  expect(words).toContain(`makes ${formatNumber(five)} moves`);
  expect(words).toContain(`makes ${formatNumber(eight)} moves`);
  expect(right('explode')).toBe(`About ${Math.round(eight / 1e6)} million`);
  expect(Math.round(eight / five / 1000)).toBe(2);
  expect(seven).toBeLessThan(six);

  const { board, path } = problem('doomed');
  expect(right('doomed')).toBe(names(unvisitedWith(accessibilityAfter(board, path), 0), board));
});

test('existence', () => {
  const { right, problem, marked, cases } = lesson('existence');
  expect(cases('Search every path').map((each) => stats(each).outcome)).toEqual([
    'exhausted',
    'gaveUp',
  ]);
  const five = problem('colour');
  expect(right('colour')).toBe(isDark(five.board, five.start) ? 'Dark' : 'Light');
  const { board } = problem('start-odd');
  expect(
    marked('start-odd').filter((name) => !obstacleToTour(board, at(name, board), false)),
  ).toEqual([right('start-odd')]);
  const closes = (size: string) => !obstacleToTour(problemIn(`board=${size}`).board, 0, true);
  expect(['7×7', '9×9', '100×4', '6×5', '50×2'].filter(closes)).toEqual([right('which-closed')]);

  const refused = (size: string) => {
    const { board: each } = problemIn(`board=${size}`);
    return names(
      allSquares(each).filter((square) => obstacleToTour(each, square, false)),
      each,
    );
  };
  expect(refused('8x3')).toBe('c2 f2');
  expect(refused('7x3')).toBe('b3 d3 f3 a2 c2 d2 e2 g2 b1 d1 f1');
});

test('euler', () => {
  const { words, right, problem } = lesson('euler');
  const { board, path } = problem('new-end');
  expect(right('new-end')).toBe(squareName(board, withTailReversed(path, path[3]).at(-1)!));
  const walk = problem('historic').path;
  expect(walk).toEqual(problemIn(HISTORIC.euler).path);
  const touched = CHESS_GRAPH[walk.at(-1)!]
    .map((square) => walk.indexOf(square) + 1)
    .toSorted((a, b) => a - b);
  expect(words).toContain(`touches visits ${touched[0]}, ${touched[1]} and ${touched[2]}.`);
  expect(shownAt(problemIn(HISTORIC.euler), 3, 5, 9, 14, 17, 19, 20)).toEqual([
    'reverse c3',
    'reopen b5',
    'walk g1',
    'attach g2',
    'reverse g2',
    'reverse g2',
    'solved g2',
  ]);
});

test('vandermonde', () => {
  const { right, marked, problem } = lesson('vandermonde');
  expect(CHESS_GRAPH[at('c1')].map((square) => fraction(CHESSBOARD, square))).toContain(
    right('move'),
  );
  expect(right('mirror')).toBe(names([imageOf(CHESSBOARD, at(marked('mirror')[0]), 'turn')]));
  const pathAt = (each: Problem, step: number) => [...momentsOf(each, step, step)][0].scene().path;
  const historic = problemIn(HISTORIC.vandermonde);
  expect(pathAt(problem('chain'), 10)).toEqual(pathAt(historic, 10));
  expect(pathAt(problem('exchange'), 17)).toEqual(pathAt(historic, 17));
  expect(problem('read').path).toEqual(pathAt(historic, 4));
});

test('munk-collini', () => {
  const { words, right, problem, cases } = lesson('munk-collini');
  const touches = (square: number, letter: string) =>
    CHESS_GRAPH[square].some((next) => COLLINI_LETTERS[next] === letter);
  const inCircuit = (name: string) =>
    CHESS_GRAPH[at(name)].filter((next) => COLLINI_LETTERS[next] === 'a');
  expect(right('ends')).toBe(names(inCircuit('e8')));
  const [good] = inCircuit('h5').filter((end) => touches(end, 'D'));
  expect(right('direction')).toBe(names(inCircuit('h5').filter((first) => first !== good)));
  expect(
    names(CIRCUITS.get('a')!.filter((square) => !touches(square, 'D')))
      .split(' ')
      .toSorted(),
  ).toEqual(['a8', 'b2', 'g7', 'h1']);
  expect(CIRCUITS.get('C')!.some((square) => touches(square, 'c') || touches(square, 'B'))).toBe(
    false,
  );
  expect(shownAt(problem('No corner, and no tour'), 19, 21, 24)).toEqual([
    'runCircuit e1',
    'cross d3',
    'stuck c5',
  ]);

  const order = MOON_ORDERS.first;
  expect(words).toContain(Array.from(order).join(' '));
  for (const [index, letter] of Array.from(order).entries()) {
    const bad = CIRCUITS.get(letter)!.flatMap((square, place) =>
      touches(square, order[(index + 1) % 8]) ? [] : [place % 3],
    );
    // In the frame every third square is bad, and in the centre none is.
    expect(bad).toEqual(letter >= 'a' ? Array(4).fill(bad[0]) : []);
  }
  const [course, moon] = cases('A thousand runs of each rule').map(tours);
  expect([Math.round(1000 / course!), moon]).toEqual([3, 1000]);
});

test('polignac-roget', () => {
  const { words, right, marked, problem, cases } = lesson('polignac-roget');
  const letters = new Set(
    CHESS_GRAPH[problem('crossing').start].map((square) => ROGET_LETTERS[square]),
  );
  expect([...letters].toSorted()).toEqual(['a', 'b', 'c']);
  expect(
    marked('which-end').filter((end) => stats(`method=roget&end=${end}`).outcome === 'solved'),
  ).toEqual([right('which-end')]);
  expect(
    allSquares(CHESSBOARD).map((square) => new RoundPlanner(null).roundsFrom(square).length),
  ).toEqual(Array(64).fill(4));
  const [course, ahead] = cases('A thousand runs of each rule').map(tours);
  expect(Math.abs(course! - 570)).toBeLessThan(30);
  expect(ahead).toBe(1000);

  // By symmetry, the starts of one quadrant stand for all.
  const quadrant = allSquares(CHESSBOARD).filter(
    (square) => square % 8 < 4 && square < area(CHESSBOARD) / 2,
  );
  const hard = quadrant.flatMap((start) =>
    allSquares(CHESSBOARD)
      .filter((end) => isDark(CHESSBOARD, end) !== isDark(CHESSBOARD, start))
      .filter((end) => plannerFor({ ...problemIn('method=roget'), start, end }).free),
  );
  expect(words).toContain(`manage ${formatNumber(2048 - 4 * hard.length)} of the 2,048`);
  expect(words).toContain(`The other ${4 * hard.length} all end`);
  expect(hard.every((end) => CHESS_GRAPH[end].some((next) => CHESS_GRAPH[next].length === 2))).toBe(
    true,
  );
});

test('divide-and-conquer', () => {
  const { words, right, marked, problem } = lesson('divide-and-conquer');
  const { board } = problem('sure');
  expect(marked('sure').map((name) => neighbours(board, at(name, board)).length)).toEqual([
    2, 4, 8, 4,
  ]);
  expect(right('sure')).toBe(marked('sure')[0]);
  const [hinge] = momentsOf(problem('splice'), 4, 4);
  const path = names(hinge.scene().path, problem('splice').board);
  expect(path).toMatch(/f5 g3 .* g4 e3|e3 g4 .* g3 f5/);
  expect(path).toMatch(/l5 k3|k3 l5/);
  expect(words).toContain(`${formatNumber(area(problem('2,304 squares').board))} squares`);
});

test('ties', async () => {
  const { words, right, problem } = lesson('ties');
  const { path } = problem('One tie, two endings');
  expect(words).toContain(`for ${path.length - 1} moves`);
  const after = (name: string) =>
    solveProblem(
      { ...problemIn('backtrack=0'), start: path[0], path: [...path, at(name)] },
      Infinity,
    );
  expect([after('e1').path.length, after('b2').path.length]).toEqual([64, 60]);
  expect(shownAt(problem('The move order decides'), 161, 170, 180)).toEqual([
    'chooseMin b2',
    'chooseMin d5',
    'stuck d1',
  ]);

  const [before] = momentsOf(problem('order'), 13, 13);
  const turned = positionAfter(problemIn('order=76543210'), before.scene().path);
  expect(turned.untried.map(({ square, code }) => `${names([square])} ${code}`)).toEqual([
    `${right('order')} 7`,
    'b6 5',
    'd6 6',
  ]);

  const stuckFrom = (query: string) => {
    const each = problemIn(`method=d-algorithm&${query}`);
    const stuck = feasibleStarts(each).filter(
      (start) => solveProblem({ ...each, start }, Infinity).stats.outcome !== 'solved',
    );
    return names(stuck, each.board);
  };
  const swaps = [0, 1, 2, 3, 4, 5, 6].map((place) =>
    MOVE_CODES.with(place, place + 1)
      .with(place + 1, place)
      .join(''),
  );
  expect(swaps.filter((order) => stuckFrom(`order=${order}`) === '')).toHaveLength(2);
  expect(['6', '8'].map((side) => stuckFrom(`board=${side}`))).toEqual(['d4', '']);

  const rules = await compared({
    methods: 'warnsdorff',
    ties: 'centre,order,pohl,random',
    sizes: '7,60',
    backtrack: false,
  });
  const [small, large] = [0, 1].map((place) =>
    rules.map((entries) => entries[place].solved / entries[place].runs),
  );
  expect([small.indexOf(Math.min(...small)), large.indexOf(Math.max(...large))]).toEqual([0, 0]);
});

test('ties: the figures that take every table, and every start up to 76×76', async () => {
  const { words, right } = lesson('ties');
  const census = await runHere(startCensus(planCensus({ board: 8 })));
  expect(words).toContain(`There are ${formatNumber(census.histogram[64])}.`);
  expect((census.histogram[63] + census.histogram[62]) / 40_320).toBeCloseTo(0.5, 1);
  const [sizes] = await compared({
    methods: 'warnsdorff',
    sizes: '5..76',
    starts: 'all',
    backtrack: false,
  });
  const [runs, solved] = ['runs', 'solved'].map((key) =>
    sizes.reduce((sum, entry) => sum + entry[key], 0),
  );
  expect(words).toContain(
    `from ${formatNumber(runs - solved)} of the ${formatNumber(runs)} starts`,
  );
  expect(right('claim')).toBe(String(sizes.filter((entry) => entry.solved < entry.runs).length));
});

test('complexity', async () => {
  const { words, right, problem } = lesson('complexity');
  const [moment] = momentsOf(problem('one-move'), 4, 4);
  expect(right('one-move')).toBe(String(8 + 8 * moment.scene().candidates!.length));
  expect(shownAt(problem('Each line is a candidate just once'), 4, 25)).toEqual([
    'rateMoves c2',
    'rateMoves d4',
  ]);
  const [sizes] = await compared({ methods: 'd-algorithm', sizes: '8,12,13,50' });
  expect(sizes.map(({ median }) => median.rating)).toEqual(
    sizes.map(({ size }) => 32 * (size - 1) * (size - 2)),
  );
  expect(sizes.map(({ size, median }) => Math.round(median.rating / size ** 2))).toEqual([
    21, 24, 25, 30,
  ]);
  expect(right('formula')).toBe(formatNumber(sizes[1].median.rating));
  expect(words).toContain(`is ${formatNumber(64 * 49)} looks`);
  expect(right('worst')).toBe(formatNumber(stats('board=7&start=c5').moves));

  const growth = await runHere(
    startCompare(planCompare({ methods: 'd-algorithm,divide', sizes: '10..30:4', seeds: 2 })),
  );
  const [rule, divide] = growth.series.map((each) => growthOf(each, 'looks', 'median')!.exponent);
  expect([rule > 2 && rule < 2.3, Math.abs(divide) < 0.5]).toEqual([true, true]);
});

const programFile = (file: string) => readFileSync(`lessons/programs/${file}`, 'utf8');

test.each([
  ['edge', 'edge-test', 'if 0 < a < N'],
  ['undo', 'not-cleared', 'return False'],
  ['wrap', 'wrap', 'if 0 <= s < N * N'],
  ['last', 'one-left', 'if free(*c)]'],
  ['table', 'missing-direction', '(1, 2), (2, -1)]'],
  ['verdict', 'dead-end', 'There is no tour'],
  ['zero', 'start-reentered', null],
  ['stale', 'stale-ratings', null],
  ['slow', 'slow', null],
  ['deep', 'stack-overflow', null],
])(
  'find-the-bug: the checker finds the bug of %s, on the line that is marked right',
  (name, cause, code) => {
    expect(check(programFile(`${name}.txt`))[0].causes.map(({ id }) => id)).toContain(cause);
    const number = /line (\d+)/i.exec(lesson('find-the-bug').right(name))?.[1];
    const line = number ? programFile(`${name}.py`).split('\n')[Number(number) - 1] : '';
    expect(code === null ? line === '' : line.includes(code)).toBe(true);
  },
);

test('find-the-bug: the lines that are left out are the same in each program', () => {
  const opening = (name: string, from: number) =>
    programFile(`${name}.py`)
      .split('\n')
      .slice(1, from - 1);
  const mended = programFile('edge.py')
    .replace('0 < a < N and 0 < b', '0 <= a < N and 0 <= b')
    .split('\n');
  for (const name of ['undo', 'last', 'zero', 'stale', 'verdict', 'slow', 'deep'])
    expect(opening(name, 12)).toEqual(mended.slice(1, 11));
  expect(opening('wrap', 4)).toEqual(mended.slice(1, 3));
  expect(opening('colour', 99)).toEqual(opening('slow', 99));
  const [stale] = check(programFile('stale.txt'));
  expect(JSON.stringify(stale)).toContain('visit 26');
  expect(stats('board=5&start=b5&method=plain').outcome).toBe('exhausted');
});
