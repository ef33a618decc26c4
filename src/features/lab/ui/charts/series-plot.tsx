import {
  area,
  line,
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3';
import type { ReactNode } from 'react';
import type { Axis } from './axes.tsx';

interface SeriesStyle {
  readonly colour: string;
  readonly dashes: string | undefined;
  /** A path round the origin. */
  readonly marker: string;
}

export interface Point {
  readonly size: number;
  readonly value: number;
  readonly spread: readonly [number, number] | null;
  readonly cutShort: boolean;
}

const MOST_MARKERS = 40;
const COLOURS = ['hue-a', 'hue-b', 'hue-d', 'hue-c', 'breakpoint', 'ink'];
const DASHES = [undefined, '7 3', '2 3', '9 3 2 3'];
const SHAPES = [
  symbolCircle,
  symbolSquare,
  symbolTriangle,
  symbolDiamond,
  symbolStar,
  symbolCross,
  symbolWye,
];

/** No two series share both a shape and a dash, so a print in grey still reads. */
export function seriesStyle(index: number): SeriesStyle {
  return {
    colour: `var(--${COLOURS[index % COLOURS.length]})`,
    dashes: DASHES[index % DASHES.length],
    marker: symbol(SHAPES[index % SHAPES.length], 46)() ?? '',
  };
}

/** A series as its legend shows it. */
export function Key({ colour, dashes, marker }: SeriesStyle): ReactNode {
  return (
    <>
      <path d="M-13 0H13" stroke={colour} strokeWidth={1.8} strokeDasharray={dashes} />
      <path d={marker} fill={colour} />
    </>
  );
}

export function Plot(
  props: SeriesStyle & { points: readonly Point[]; x: Axis; y: Axis },
): ReactNode {
  const { points, x, y, colour, dashes, marker } = props;
  const across = ({ size }: Point): number => x.scale(size);
  const heightOf = (value: number): number => y.scale(Math.max(value, y.scale.domain()[0]));
  const edge = (side: 0 | 1) => (point: Point) => heightOf(point.spread?.[side] ?? point.value);
  const every = Math.ceil(points.length / MOST_MARKERS);
  return (
    <g>
      {points.some(({ spread }) => spread) && (
        <path
          d={area(across, edge(0), edge(1))(points) ?? ''}
          fill={colour}
          stroke={colour}
          strokeWidth={points.length === 1 ? 12 : 0}
          opacity={0.18}
        />
      )}
      <path
        d={line(across, ({ value }) => heightOf(value))(points) ?? ''}
        fill="none"
        stroke={colour}
        strokeWidth={1.8}
        strokeDasharray={dashes}
        strokeLinejoin="round"
      />
      {points
        .filter((_, index) => index % every === 0)
        .map((point) => (
          <path
            key={point.size}
            d={marker}
            transform={`translate(${across(point)} ${heightOf(point.value)})`}
            fill={point.cutShort ? 'var(--panel)' : colour}
            stroke={colour}
            strokeWidth={point.cutShort ? 1.5 : 0}
          />
        ))}
    </g>
  );
}
