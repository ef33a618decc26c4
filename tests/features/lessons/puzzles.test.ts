import { describe, expect, test } from 'vitest';
import { area, squareName } from '../../../src/core/board.ts';
import { parseSquare, parseSquares } from '../../../src/core/fields.ts';
import { phraseText } from '../../../src/methods/narration.ts';
import { firstStage } from '../../../src/features/lessons/model/puzzles/registry.ts';
import { planReversals } from '../../../src/solvers/euler/reversals.ts';
import { COLLINI_LETTERS } from '../../../src/solvers/collini/collini.ts';
import { knightGraph } from '../../../src/solvers/classical/knight-graph.ts';
import { randomKey } from '../../../src/solvers/random-key.ts';
import {
  goneBack,
  noWork,
  replayed,
  withAnswer,
} from '../../../src/features/lessons/model/puzzles/trail.ts';
import { LESSONS, repliesAt, textProps, wayThrough } from '../../support/lessons.ts';
import { faultIn } from '../../support/validator.ts';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const puzzles = LESSONS.flatMap(({ slug, elements }) =>
  elements
    .filter(({ name, props }) => name === 'Puzzle' && props.id)
    .map((each) => ({ slug, ...textProps(each) })),
);
const puzzle = (slug: string, id: string) =>
  puzzles.find((each) => each.slug === slug && each.id === id);

function anyWay(request, seed: number) {
  let draws = 0;
  return wayThrough(firstStage(request, seed), (count) => randomKey(seed, draws++, 0) % count);
}

const namesOf = ({ board, path }) => path.map((square) => squareName(board, square));

function replyTo(stage, ...names: string[]) {
  const reply = stage.answer(parseSquare('square', names[0], stage.scene.board));
  return names.length > 1 ? replyTo(reply.next, ...names.slice(1)) : reply;
}

describe.each(puzzles.filter(({ kind }) => kind.startsWith('fresh-')))(
  '$slug’s exercise',
  (request) => {
    const ways = SEEDS.map((seed) => anyWay(request, seed));

    test('any right answers make a tour in at most eight decisions', () => {
      for (const { turns, last } of ways) {
        expect(turns.length).toBeLessThanOrEqual(8);
        expect(faultIn(namesOf(last.scene), last.scene.board)).toBeNull();
      }
    });

    test('a seed gives the same exercise each time, and seeds differ', () => {
      const opening = (seed) =>
        JSON.stringify([firstStage(request, seed).scene.path, firstStage(request, seed).ask]);
      expect(opening(3)).toBe(opening(3));
      expect(new Set(SEEDS.map(opening)).size).toBeGreaterThan(9);
    });

    test('a wrong choice is played out short of the goal', () => {
      for (const { stage } of ways.flatMap(({ turns }) => turns)) {
        for (const { reply } of repliesAt(stage).filter((each) => each.reply.playOut)) {
          const { scene, words } = reply.playOut!.at(-1)!;
          expect(scene.atDeadEnd).toBe(true);
          expect(phraseText(scene.board, words)).toMatch(
            /stops at|backtrack|Other choices|not be repaired/,
          );
        }
      }
    });
  },
);

test('Euler’s exercise leaves at most four squares, each within two reversals', () => {
  for (const seed of SEEDS) {
    const { turns } = wayThrough(firstStage(puzzle('euler', 'fresh'), seed));
    const { board, path } = turns[0].stage.scene;
    expect(area(board) - path.length).toBeLessThanOrEqual(4);
    for (const { stage } of turns)
      expect(planReversals(knightGraph(board), stage.scene.path)!.length).toBeLessThanOrEqual(2);
  }
});

test('Roget’s exercise ends on the square that it names', () => {
  for (const seed of SEEDS) {
    const { turns, last } = anyWay(puzzle('polignac-roget', 'fresh'), seed);
    const asked = phraseText(last.scene.board, turns[0].stage.ask);
    expect(asked).toContain(`must end on ${namesOf(last.scene).at(-1)}.`);
  }
});

test.each(puzzles)('every answer to $slug/$id is explained', (request) => {
  for (const { stage } of anyWay(request, 1).turns) {
    expect(phraseText(stage.scene.board, stage.hint!)).toMatch(/\.$|\?$/);
    for (const { reply } of repliesAt(stage)) {
      expect(phraseText(stage.scene.board, reply.words)).toMatch(
        /^(?!.*(undefined|NaN| {2})).{8,}\.$/,
      );
      expect(reply.verdict).not.toBe(reply.next ? 'wrong' : 'right');
    }
  }
});

test('the historic walk is mended by the pivots b5, h3 and e1, and closed by c2 and d3', () => {
  const mended = replyTo(
    firstStage(puzzle('euler', 'historic')),
    ...'b5 e2 g1 h3 g2 e1 d4'.split(' '),
  );
  const closing = firstStage(puzzle('euler', 'close'));
  expect(mended.next.scene.path).toEqual(closing.scene.path);
  expect(replyTo(closing, 'c2', 'd3').next.scene.closes).toBe(true);
  expect(replyTo(firstStage(puzzle('euler', 'historic')), 'c6').verdict).toBe('wrong');
  expect(replyTo(firstStage(puzzle('euler', 'historic')), 'c8').verdict).not.toBe('wrong');
});

test('a guided repair says which end each pivot gives', () => {
  const { scene, ask } = firstStage(puzzle('euler', 'historic'));
  expect(phraseText(scene.board, ask)).toMatch(/pivots are visits 29 and 51\..* visit 30 or 52\./);
});

test('Vandermonde’s own choices are right, and an image of a used square is not', () => {
  const chain = firstStage(puzzle('vandermonde', 'chain'));
  expect(replyTo(chain, ...'c4 a5 b7 d8 c6 d4'.split(' ')).next.scene.path).toHaveLength(32);
  expect(phraseText(chain.scene.board, replyTo(chain, 'f1').words)).toContain('mirror image of c1');
});

test('rounds that end in a corner are wrong from b7, and the others right', () => {
  const stage = firstStage(puzzle('polignac-roget', 'rounds'));
  const verdicts = ['e5', 'h8', 'a1', 'd4'].map((end) => replyTo(stage, end).verdict);
  expect(verdicts).toEqual(['right', 'wrong', 'wrong', 'right']);
});

test('the search backs up to b1 and tries a3, and then to b3 and tries d2', () => {
  const { turns, last } = wayThrough(firstStage(puzzle('backtracking', 'retreat')));
  expect(namesOf({ ...last.scene, path: turns.map(({ right }) => right) })).toEqual([
    'b1',
    'a3',
    'b3',
    'd2',
  ]);
});

test('a square that the search only passes on its way back is called a backtrack too', () => {
  const stage = firstStage(puzzle('backtracking', 'retreat'));
  const { board, path } = stage.scene;
  const { verdict, words } = stage.answer(path.at(-2));
  expect(verdict).toBe('wrong');
  expect(phraseText(board, words)).toMatch(/does backtrack to .* goes further back/);
});

test.each(['splice', 'splice-left'])('a %s makes a tour of both blocks', (id) => {
  for (const seed of SEEDS) {
    const { scene } = anyWay(puzzle('divide-and-conquer', id), seed).last;
    expect(faultIn(namesOf(scene), scene.board)).toBeNull();
  }
});

test('off Moon’s cycle, a hint still names a letter from which the tour can be finished', () => {
  const hints = SEEDS.flatMap((seed) => anyWay(puzzle('munk-collini', 'fresh'), seed).turns)
    .filter(({ stage }) => stage.offers?.length === 0)
    .map(({ stage }) => ({
      hint: phraseText(stage.scene.board, stage.hint!),
      letters: repliesAt(stage)
        .filter(({ reply }) => reply.verdict === 'right')
        .map(({ answer }) => COLLINI_LETTERS[answer]),
    }));
  expect(hints.filter(({ hint, letters }) => !letters.includes(hint.at(-2)))).toEqual([]);
  expect(hints.some(({ hint }) => hint.includes('does not work'))).toBe(true);
});

test('the lap keeps out of the centre, and ends at home', () => {
  const lap = firstStage({ kind: 'lap', problem: 'start=a8' });
  expect(replyTo(lap, 'c7', 'e6').verdict).toBe('wrong');
  const { next } = replyTo(lap, ...'c7 e8 g7 h5 g3 h1 f2 d1 b2 a4 b6'.split(' '));
  expect(phraseText(lap.scene.board, next.ask)).toContain('round once in 11 moves');
});

test('a round that misses the end is told why', () => {
  const told = SEEDS.slice(0, 6)
    .flatMap((seed) => anyWay(puzzle('polignac-roget', 'fresh'), seed).turns)
    .flatMap(({ stage }) =>
      repliesAt(stage)
        .filter(({ reply }) => reply.playOut)
        .map(({ reply }) => phraseText(stage.scene.board, reply.words)),
    );
  const reasons = [
    /no unused letter/,
    /kept for the last round/,
    /But the tour must end/,
    /reaches none of them/,
  ];
  expect(told.filter((words) => !reasons.some((reason) => reason.test(words)))).toEqual([]);
  expect(reasons.filter((reason) => !told.some((words) => reason.test(words)))).toEqual([]);
});

describe('stored work', () => {
  test.each(puzzles)('brings $slug/$id back half done', (request) => {
    const { turns } = anyWay(request, 2);
    const half = Math.ceil((turns.length - 1) / 2);
    const answers = turns.slice(0, half).map(({ right }) => right);
    const { scene, ask } = replayed(request, { ...noWork(2), answers }).stages.at(-1)!;
    expect([scene.path, ask]).toEqual([turns[half].stage.scene.path, turns[half].stage.ask]);
  });

  const walk = { kind: 'walk', problem: 'board=4x3&path=a2,c3,b1,d2' };
  const squares = (names: string) => parseSquares('path', names, { cols: 4, rows: 3 });
  const pathOf = ({ stages }) => namesOf(stages.at(-1).scene).join(' ');

  test('remembers going back beyond the supplied path', () => {
    const back = goneBack(replayed(walk, noWork()));
    const [a3] = squares('a3');
    const { work } = withAnswer(back, a3, back.stages[0].answer!(a3)!.next!);
    expect(pathOf(replayed(walk, work))).toBe('a2 c3 b1 a3');
    expect(pathOf(replayed(walk, goneBack(replayed(walk, work)).work))).toBe('a2 c3 b1');
  });

  test.each([squares('a2')[0], 500, 'cut3'])('stops at %s, which does not fit', (misfit) => {
    const answers = [...squares('b3'), misfit, ...squares('a1')];
    expect(pathOf(replayed(walk, { ...noWork(), answers }))).toBe('a2 c3 b1 d2 b3');
  });
});
