import { expect, it } from 'vitest';
import { isDoubleTap } from '../../src/ui/double-tap.ts';

const tap = (time: number, x = 100, y = 100) => ({ time, x, y });
const key = (time: number, name = '4', held = false) => ({ time, key: name, held });

it.each([
  ['a second tap after 120 ms', tap(0), tap(120)],
  ['a slow one, from a finger that has wandered', tap(0), tap(300, 109, 92)],
  ['the same key after 120 ms', key(0), key(120)],
  ['a key that is held down', key(0, 'Enter'), key(600, 'Enter', true)],
])('takes %s for a double tap', (_, first, second) => {
  expect(isDoubleTap(first, second)).toBe(true);
});

it.each([
  ['the next number on a phone’s pad, at once', tap(0), tap(60, 136)],
  ['the same place after a glance at the question', tap(0), tap(400)],
  ['another key, at once', key(0), key(20, '3')],
  ['the same number typed twice on purpose', key(0), key(220)],
  ['a key after a tap', tap(0), key(20)],
  ['a tap after a key', key(0), tap(20)],
])('takes %s for a second answer', (_, first, second) => {
  expect(isDoubleTap(first, second)).toBe(false);
});
