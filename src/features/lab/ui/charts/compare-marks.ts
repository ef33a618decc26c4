import { areaY, dot, line, type Markish, text } from '@observablehq/plot';
import { max, range } from 'd3';
import type { Point } from '../../../../formats/geometry.ts';
import type { Guide } from './guides.ts';
import { sideBySide, spaced, stripesOf } from './overlaps.ts';
import type { SeriesStyle } from './series-style.ts';

export interface Reading {
  readonly size: number;
  readonly value: number;
  readonly spread: readonly [number, number] | null;
  readonly cutShort: boolean;
}

export interface Curve extends SeriesStyle {
  readonly readings: readonly Reading[];
}

/** Where a size and a value lie on the chart. */
type Place = (size: number, value: number) => Point;

/** For data that are points on the chart already. */
const PLACED = {
  x: { value: ([x]: Point): number => x, scale: null },
  y: { value: ([, y]: Point): number => y, scale: null },
};

export const BAND_OPACITY = 0.18;
const GUIDE_SAMPLES = 40;
const MARKER_PITCH = 26;

/** The bands, lines and markers of every series, and whether any two lines coincide. */
export function curveMarks(
  curves: readonly Curve[],
  place: Place,
  width: number,
): { marks: Markish[]; coincide: boolean } {
  const pointOf = ({ size, value }: Reading): Point => place(size, value);
  const lines = curves.map(({ readings }) => readings.map(pointOf));
  const stripes = stripesOf(lines, width);
  const marked = curves.map(({ readings }) => {
    const every = Math.ceil((readings.length * MARKER_PITCH) / width);
    return readings.filter((_, index) => index % every === 0);
  });
  const markers = sideBySide(
    marked.map((readings) => readings.map(pointOf)),
    (0.7 * width) / (max(marked, ({ length }) => length) || 1),
  );
  const marks = [
    curves.map(({ readings, colour }) =>
      areaY(readings.some(({ spread }) => spread) ? readings : [], {
        x: 'size',
        y1: ({ spread, value }: Reading) => spread?.[0] ?? value,
        y2: ({ spread, value }: Reading) => spread?.[1] ?? value,
        fill: colour,
        stroke: colour,
        strokeWidth: readings.length === 1 ? 12 : 0,
        opacity: BAND_OPACITY,
      }),
    ),
    curves.map(({ colour, dashes }, index) =>
      line(lines[index], {
        ...PLACED,
        stroke: colour,
        strokeWidth: 1.8,
        strokeDasharray: dashes,
        strokeLinecap: 'butt',
      }),
    ),
    curves.map(({ colour }, index) =>
      line(
        // A point that is not a number breaks the line.
        stripes[index].flatMap((stripe) => [...stripe, [NaN, NaN]]),
        { ...PLACED, stroke: colour, strokeWidth: 2.6, strokeLinecap: 'butt' },
      ),
    ),
    curves.map(({ colour, symbol }, index) =>
      dot(markers[index], {
        ...PLACED,
        symbol,
        r: 3.6,
        fill: marked[index].map(({ cutShort }) => (cutShort ? 'var(--panel)' : colour)),
        stroke: colour,
        strokeWidth: 1.2,
      }),
    ),
  ];
  return { marks, coincide: stripes.flat().length > 0 };
}

/** Each guide from the first size to the last, with its name at its end. */
export function guideMarks(
  guides: readonly Guide[],
  place: Place,
  [first, last]: readonly number[],
): Markish[] {
  const lines = guides.map(({ factor, exponent }) =>
    range(GUIDE_SAMPLES + 1)
      .map((step) => first * (last / first) ** (step / GUIDE_SAMPLES))
      .map((size) => place(size, factor * size ** exponent)),
  );
  const ends = lines.map((points) => points[GUIDE_SAMPLES]);
  return [
    lines.map((points) =>
      line(points, { ...PLACED, stroke: 'var(--line)', strokeWidth: 1, strokeDasharray: '4 4' }),
    ),
    text(guides, {
      text: 'title',
      y: { value: spaced(ends.map(([, y]) => y)), scale: null },
      frameAnchor: 'right',
      textAnchor: 'start',
      fill: 'var(--muted)',
    }),
  ];
}
