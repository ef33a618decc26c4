import { expect, it } from 'vitest';
import { timeLeft } from '../../src/cli/time-left.ts';

it.each([
  [500, 0.5, ''],
  [5000, 0, ''],
  [5000, 0.25, ', about 15 seconds left'],
  [60_000, 0.1, ', about 9 minutes left'],
  [60_000, 0.005, ', about 3 hours left'],
  [9000, 0.999, ', about 1 second left'],
])('after %i ms with %d done, the estimate is %j', (ms, done, text) => {
  expect(timeLeft(ms, done)).toBe(text);
});
