import { frame, scale, type ScaleOptions } from '@observablehq/plot';
import { max, min, symbol } from 'd3';
import type { ReactNode } from 'react';
import { conditionsOf, growthOf, printGrowth, spreadOf } from '../../model/compare-report.ts';
import type { Comparison, Series } from '../../model/compare.ts';
import { methodTitle, paragraph } from '../../model/describe.ts';
import { percent } from '../../model/figures.ts';
import {
  type Average,
  isCost,
  isLowerBound,
  type Measure,
  MEASURE_TITLES,
  measureLabel,
  valueOf,
} from '../../model/measures.ts';
import { AXIS, AXIS_HEIGHT, axisWidth, wholeTicks } from './axes.ts';
import type { LegendItem } from './chart-file.tsx';
import { type Canvas, Chart, Swatch } from './chart.tsx';
import { BAND_OPACITY, curveMarks, guideMarks, type Reading } from './compare-marks.ts';
import { type GuideName, GUIDES } from './guides.ts';
import { type SeriesStyle, seriesStyle } from './series-style.ts';
import type { Point } from '../../../../formats/geometry.ts';
import { say } from '../../../../text/say.ts';

export const AXES = ['linear', 'log', 'log-log'] as const;

export interface CompareView {
  readonly measure: Measure;
  readonly average: Average;
  /** `log` makes the cost's axis logarithmic, and `log-log` the size's too. */
  readonly axes: (typeof AXES)[number];
  readonly guides: readonly GuideName[];
}

const PLOT_HEIGHT = 320;

interface Props {
  readonly canvas: Canvas;
  readonly comparison: Comparison;
  readonly view: CompareView;
}

export function CompareChart({ canvas, comparison, view }: Props): ReactNode {
  const { measure, average } = view;
  const { series, sizes } = comparison;
  const grows = isCost(measure) || measure === 'time';
  const axes = grows ? view.axes : 'linear';
  const guides = isCost(measure) ? view.guides.map((name) => GUIDES[name]) : [];
  const all = series.map((each) => readingsOf(each, view));
  const curves = all.map((readings, index) => ({
    ...seriesStyle(index, canvas.theme),
    readings: readings.filter(({ value }) => axes === 'linear' || value > 0),
  }));
  const shown = curves.flatMap(({ readings }) => readings);

  const lone = sizes.length === 1 ? 0.5 : 0;
  const sides = [sizes[0] - lone, sizes[sizes.length - 1] + lone];
  const values = [
    ...shown.flatMap(({ value, spread }) => [value, ...(spread ?? [])]),
    ...guides.flatMap(({ factor, exponent }) => sides.map((side) => factor * side ** exponent)),
  ];
  const y = valueAxis(values, { ...view, axes });
  const up = scale({ y });
  const [marginLeft, marginRight] = [axisWidth(max(up.domain ?? [])), guides.length ? 42 : 6];
  const width = canvas.width - marginLeft - marginRight;
  // Markers may stand side by side at either end.
  const inset = Math.min(5 + 4.5 * series.length, width / 12);
  const x = sizeAxis(sides, axes === 'log-log', [marginLeft + inset, marginLeft + width - inset]);
  const across = scale({ x });
  const place = (size: number, value: number): Point => [across.apply(size), up.apply(value)];
  const { marks, coincide } = curveMarks(curves, place, canvas.width);

  const legend: LegendItem[] = series.map((each, index) => {
    const method = methodTitle(each.problem);
    const growth = growthOf(each, measure, average);
    return {
      label: growth
        ? say(
            { defaultMessage: '{method}: exponent {exponent}' },
            { method, exponent: printGrowth(growth) },
          )
        : method,
      mark: <Key {...curves[index]} />,
    };
  });
  if (shown.some(({ cutShort }) => cutShort)) {
    legend.push({
      label: say({ defaultMessage: 'Runs gave up here, so the true cost is higher' }),
      mark: <circle r={4} fill="none" stroke="var(--ink)" strokeWidth={1.5} />,
    });
  }
  if (shown.some(({ spread }) => spread)) {
    legend.push({
      label: say({ defaultMessage: 'Range of results with different seeds' }),
      mark: <Swatch fill="var(--ink)" opacity={BAND_OPACITY} />,
    });
  }
  const note = paragraph(
    conditionsOf(comparison),
    shown.length < all.flat().length &&
      say({
        defaultMessage:
          'Results of zero are left out, because a logarithmic axis cannot show them.',
      }),
    coincide &&
      say({
        defaultMessage:
          'Where lines lie on top of each other, their colours take turns and their markers stand side by side.',
      }),
  );
  return (
    <Chart
      canvas={canvas}
      legend={legend}
      title={say(
        { defaultMessage: '{measure}, by board size' },
        { measure: MEASURE_TITLES[measure] },
      )}
      note={note}
      partial={series.some(({ entries }) => entries.some(({ status }) => status === 'pending'))}
      drawing={{
        height: PLOT_HEIGHT + AXIS_HEIGHT,
        marginTop: 0,
        marginBottom: AXIS_HEIGHT,
        marginLeft,
        marginRight,
        x,
        y,
        color: { type: 'identity' },
        marks: [
          frame({ anchor: 'left', stroke: 'var(--line)' }),
          frame({ anchor: 'bottom', stroke: 'var(--line)' }),
          guideMarks(guides, place, sides),
          marks,
        ],
      }}
    />
  );
}

/** A series as its legend shows it. */
function Key({ colour, dashes, symbol: shape }: SeriesStyle): ReactNode {
  return (
    <>
      <path d="M-14 0H14" stroke={colour} strokeWidth={1.8} strokeDasharray={dashes} />
      <path d={symbol(shape, 56)() ?? ''} fill={colour} />
    </>
  );
}

function readingsOf({ entries }: Series, { measure, average }: CompareView): Reading[] {
  return entries
    .filter((entry) => entry.status === 'measured')
    .map((entry) => ({
      size: entry.size,
      value: valueOf(entry, measure, average),
      spread: spreadOf(entry, measure, average),
      cutShort: isLowerBound(entry, measure, average),
    }));
}

function valueAxis(values: number[], { measure, average, axes }: CompareView): ScaleOptions {
  // The title says which squares, and the whole of it would not fit along the axis.
  const label = measureLabel(
    measure === 'listing' || measure === 'rating' ? 'looks' : measure,
    average,
  );
  const axis = { ...AXIS, label, range: [PLOT_HEIGHT, 10], grid: true, ticks: 6 };
  const high = max(values) || 1;
  if (measure === 'success') return { ...axis, domain: [0, 1], tickFormat: percent };
  if (measure === 'failures') return { ...axis, domain: [0, high], ticks: wholeTicks(0, high, 6) };
  if (axes === 'linear') return { ...axis, domain: [0, high], nice: 6 };
  const low = min(values.filter((value) => value > 0)) ?? high;
  return {
    ...axis,
    type: 'log',
    domain: [low / 1.5, high * 1.5],
    // Only round ticks have labels, and a wide axis needs one at each end.
    ...(high > 50 * low ? { nice: true } : { ticks: 10 }),
    // A band may reach down to zero.
    clamp: true,
    label: say({ defaultMessage: '{label}, log scale' }, { label }),
  };
}

function sizeAxis(domain: number[], logarithmic: boolean, range: number[]): ScaleOptions {
  const [first, last] = domain;
  const count = Math.min(10, (range[1] - range[0]) / 36);
  return {
    ...AXIS,
    type: logarithmic ? 'log' : 'linear',
    domain,
    range,
    ticks: logarithmic && last > 10 * first ? count : wholeTicks(first, last, count),
    label: logarithmic
      ? say({ defaultMessage: 'Side of the board (N), log scale' })
      : say({ defaultMessage: 'Side of the board (N)' }),
  };
}
