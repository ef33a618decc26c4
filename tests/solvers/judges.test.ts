import { expect, it } from 'vitest';
import { accessibilityAfter } from '../../src/solvers/accessibility.ts';
import { judgeCount, judgeMove, obeysRule } from '../../src/solvers/judges.ts';

const board = { cols: 5, rows: 5 };
const [a5, b5, c4, e5] = [0, 1, 7, 4];
const path = [a5, c4];

it('tells a legal move from a visited square and from no move at all', () => {
  const verdicts = [e5, a5, b5, c4].map((square) => judgeMove(board, path, square));
  expect(verdicts).toEqual([null, 'visited', 'notAMove', 'notAMove']);
});

it('counts only unvisited squares', () => {
  const verdicts = (visited: number[]) =>
    [1, 2].map((answer) => judgeCount(accessibilityAfter(board, visited), e5, answer));
  expect(verdicts([])).toEqual(['tooFew', null]);
  expect(verdicts(path)).toEqual([null, 'tooMany']);
});

it('lets the rule take any candidate that ties for the lowest rating', () => {
  const candidates = [3, 2, 2].map((rating, square) => ({ square, rating }));
  expect([0, 1, 2, 3].map((square) => obeysRule(candidates, square))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});
