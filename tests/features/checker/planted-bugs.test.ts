import { expect, it } from 'vitest';
import { check } from '../../../src/index.ts';
import { BUGS, causeOf, outputsWith } from '../../support/planted-bugs.ts';

// A small sample of what `npm run bench:causes` measures.
it('names the planted bug first, and is seldom sure of a wrong one', () => {
  const firsts = BUGS.flatMap((bug) =>
    outputsWith(bug, 10, 3).map((text) => {
      const first = check(text)[0].causes.at(0);
      return { bug, isRight: first?.id === causeOf(bug), isFirm: first?.text.startsWith('Likely') };
    }),
  );
  const right = firsts.filter(({ isRight }) => isRight);
  expect(new Set(right.map(({ bug }) => bug))).toEqual(new Set(BUGS));
  expect(right.length / firsts.length).toBeGreaterThan(0.85);
  expect(
    firsts.filter(({ isRight, isFirm }) => isFirm && !isRight).length / firsts.length,
  ).toBeLessThan(0.02);
});
