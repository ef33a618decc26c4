import { range, scaleLinear } from 'd3';
import type { Point } from '../../../../formats/geometry.ts';

// Lines and markers that would hide each other. All is in pixels, and a line runs left to right.

type Line = readonly Point[];

const STRIPE = 9;
const LINE_WIDTH = 2.5;
const MARKER_WIDTH = 9;

/**
 * For each line, the stretches to draw again on top. Lines that coincide take turns, a stripe each,
 * so that all are seen and none is moved off its value.
 */
export function stripesOf(lines: readonly Line[], width: number): Line[][] {
  const cuts = range(0, width, STRIPE);
  const heights = lines.map((line) => {
    const xs = line.map(([x]) => x);
    const between = scaleLinear(
      xs,
      line.map(([, y]) => y),
    );
    return cuts.map((x) => (x >= xs[0] && x <= xs[xs.length - 1] ? between(x) : NaN));
  });
  return heights.map((own, index) =>
    cuts.flatMap((left, turn): Line[] => {
      const meets = (other: number[], at: number): boolean =>
        Math.abs(other[at] - own[at]) < LINE_WIDTH;
      const sharers = heights.filter((other) => meets(other, turn) && meets(other, turn + 1));
      if (sharers.length < 2 || sharers[turn % sharers.length] !== own) return [];
      const right = left + STRIPE;
      const bends = lines[index].filter(([x]) => x > left && x < right);
      return [[[left, own[turn]], ...bends, [right, own[turn + 1]]]];
    }),
  );
}

/** Moves markers that coincide to stand side by side, in a row no wider than `room`. */
export function sideBySide(markers: readonly Line[], room: number): Point[][] {
  const all = markers.flat();
  return markers.map((line) =>
    line.map((marker) => {
      const [x, y] = marker;
      const row = all.filter(
        (other) => other[0] === x && Math.abs(other[1] - y) < MARKER_WIDTH / 2,
      );
      const pitch = Math.min(MARKER_WIDTH, room / row.length);
      return [x + pitch * (row.indexOf(marker) - (row.length - 1) / 2), y];
    }),
  );
}

/** Moves labels down until none overlaps the one above it. */
export function spaced(heights: readonly number[]): number[] {
  const placed = [...heights];
  let above = -Infinity;
  for (const index of range(heights.length).toSorted((a, b) => heights[a] - heights[b])) {
    above = placed[index] = Math.max(heights[index], above + 13);
  }
  return placed;
}
