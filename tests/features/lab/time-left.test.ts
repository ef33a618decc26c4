import { expect, it } from 'vitest';
import { progressNote } from '../../../src/features/lab/model/time-left.ts';

it.each([
  [500, 0.5, '50% done.'],
  [5000, 0, '0% done.'],
  [5000, 0.25, '25% done. About 15 seconds left.'],
  [60_000, 0.1, '10% done. About 9 minutes left.'],
  [60_000, 0.005, '0% done. About 3 hours left.'],
  [9000, 0.999, '99% done. About 1 second left.'],
])('after %i ms with %d done, the note is %j', (ms, done, text) => {
  expect(progressNote(ms, done)).toBe(text);
});
