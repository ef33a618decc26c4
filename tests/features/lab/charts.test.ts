import { lab, range } from 'd3';
import { describe, expect, it } from 'vitest';
import type { Point } from '../../../src/formats/geometry.ts';
import { wholeTicks } from '../../../src/features/lab/ui/charts/axes.ts';
import { sideBySide, spaced, stripesOf } from '../../../src/features/lab/ui/charts/overlaps.ts';
import { seriesStyle } from '../../../src/features/lab/ui/charts/series-style.ts';

const through = (...heights: number[]) => heights.map((y, index): Point => [100 * index, y]);

describe.each(['light', 'dark'] as const)('series in the %s theme', (theme) => {
  // Nine methods, one of them with five tie rules.
  const styles = range(13).map((index) => seriesStyle(index, theme));
  const pairs = styles.flatMap((a, index) => styles.slice(0, index).map((b) => [a, b]));

  it('differ plainly in colour', () => {
    for (const pair of pairs) {
      const [p, q] = pair.map(({ colour }) => lab(colour));
      expect(Math.hypot(p.l - q.l, p.a - q.a, p.b - q.b)).toBeGreaterThan(20);
    }
  });

  it('differ in shape or dash as well', () => {
    expect(pairs.filter(([a, b]) => a.symbol === b.symbol && a.dashes === b.dashes)).toEqual([]);
  });
});

describe('lines that coincide', () => {
  it('take equal turns, without leaving their values', () => {
    const stripes = stripesOf(
      range(9).map(() => through(0, 100, 200)),
      200,
    );
    for (const own of stripes) expect([2, 3]).toContain(own.length);
    expect(new Set(stripes.flat().map(([[left]]) => left)).size).toBe(stripes.flat().length);
    for (const [x, y] of stripes.flat(2)) expect(y).toBeCloseTo(x);
  });

  it('are striped only where they run together', () => {
    const lines = [through(50, 50, 50), through(51, 51, 300), through(90, 90), through(50), []];
    const [level, parting, ...others] = stripesOf(lines, 200);
    expect(Math.min(level.length, parting.length)).toBe(5);
    expect([...level, ...parting].flat().filter(([x]) => x > 100)).toEqual([]);
    expect(others).toEqual([[], [], []]);
  });

  it('have their markers side by side, in the room that there is', () => {
    const markers = [through(5, 5), through(5, 40), through(5)];
    expect(sideBySide(markers, 100).flat().join(' ')).toBe('-9,5 100,5 0,5 100,40 9,5');
    expect(sideBySide(markers, 12).map(([[x]]) => x)).toEqual([-4, 0, 4]);
  });
});

it('keeps the names of guides apart', () => {
  expect(spaced([52, 10, 50])).toEqual([63, 10, 50]);
});

it('marks only whole numbers on an axis of counts', () => {
  expect(wholeTicks(0, 2, 10)).toEqual([0, 1, 2]);
  expect(wholeTicks(7.5, 8.5, 10)).toEqual([8]);
  expect(wholeTicks(64, 64, 10)).toEqual([64]);
});
