import { line, range, scaleLinear, scaleLog } from 'd3';
import type { ReactNode } from 'react';
import { conditionsOf, growthOf, printGrowth, spreadOf } from '../../model/compare-report.ts';
import type { Comparison, Series } from '../../model/compare.ts';
import { methodTitle, percent } from '../../model/describe.ts';
import {
  type Average,
  isCost,
  isLowerBound,
  type Measure,
  MEASURE_TITLES,
  measureLabel,
  valueOf,
} from '../../model/measures.ts';
import { Axes, type Axis, AXIS_HEIGHT, axisWidth, logTicks, printTick } from './axes.tsx';
import { type Canvas, Chart, Label, type LegendItem, Swatch } from './chart.tsx';
import { type GuideName, GUIDES } from './guides.ts';
import { Key, Plot, type Point, seriesStyle } from './series-plot.tsx';

export const AXES = ['linear', 'log', 'log-log'] as const;

export interface CompareView {
  readonly measure: Measure;
  readonly average: Average;
  /** `log` makes the cost's axis logarithmic, and `log-log` the size's too. */
  readonly axes: (typeof AXES)[number];
  readonly guides: readonly GuideName[];
}

const PLOT_HEIGHT = 320;
const GUIDE_SAMPLES = 40;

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
  const all = series.map((each) => pointsOf(each, view));
  const plots = all.map((points) => points.filter(({ value }) => axes === 'linear' || value > 0));
  const points = plots.flat();

  const lone = sizes.length === 1 ? 0.5 : 0;
  const [first, last] = [sizes[0] - lone, sizes[sizes.length - 1] + lone];
  const values = [
    ...points.flatMap(({ value, spread }) => [value, ...(spread ?? [])]),
    ...guides.flatMap(({ factor, exponent }) =>
      [first, last].map((side) => factor * side ** exponent),
    ),
  ];
  const y = valueAxis(values, { ...view, axes });
  const span = [axisWidth(y.ticks, y.print), canvas.width - (guides.length > 0 ? 50 : 16)];
  const x = sizeAxis([first, last], axes === 'log-log', span);

  const legend: LegendItem[] = series.map((each, index) => {
    const growth = growthOf(each, measure, average);
    return {
      label: methodTitle(each.problem) + (growth ? ` (exponent ${printGrowth(growth)})` : ''),
      mark: <Key {...seriesStyle(index)} />,
    };
  });
  if (points.some(({ cutShort }) => cutShort)) {
    legend.push({
      label: 'Hollow: at least this, as runs gave up',
      mark: <circle r={4} fill="none" stroke="var(--ink)" strokeWidth={1.5} />,
    });
  }
  if (points.some(({ spread }) => spread)) {
    legend.push({
      label: 'Range over the seeds',
      mark: <Swatch fill="var(--ink)" opacity={0.18} />,
    });
  }
  const zeros = points.length < all.flat().length ? ' A logarithmic axis cannot show zeros.' : '';
  return (
    <Chart
      canvas={canvas}
      legend={legend}
      title={`${MEASURE_TITLES[measure]} by the size of the board`}
      note={conditionsOf(comparison) + zeros}
      partial={series.some(({ entries }) => entries.some(({ status }) => status === 'pending'))}
      height={PLOT_HEIGHT + AXIS_HEIGHT}
    >
      <Axes x={x} y={y} />
      {guides.map(({ title, factor, exponent }, index) => {
        const heightAt = (side: number): number => y.scale(factor * side ** exponent);
        const sides = range(GUIDE_SAMPLES + 1).map(
          (step) => first * (last / first) ** (step / GUIDE_SAMPLES),
        );
        return (
          <g key={title}>
            <path
              d={line(x.scale, heightAt)(sides) ?? ''}
              fill="none"
              stroke="var(--line)"
              strokeDasharray="4 4"
            />
            <Label
              x={span[1] + 7}
              y={
                spaced(guides.map((guide) => y.scale(guide.factor * last ** guide.exponent)))[index]
              }
              anchor="start"
              fill="var(--muted)"
            >
              {title}
            </Label>
          </g>
        );
      })}
      {plots.map((each, index) => (
        <Plot key={legend[index].label} points={each} x={x} y={y} {...seriesStyle(index)} />
      ))}
    </Chart>
  );
}

function pointsOf({ entries }: Series, { measure, average }: CompareView): Point[] {
  return entries
    .filter((entry) => entry.status === 'measured')
    .map((entry) => ({
      size: entry.size,
      value: valueOf(entry, measure, average),
      spread: spreadOf(entry, measure, average),
      cutShort: isLowerBound(entry, measure, average),
    }));
}

/** Moves labels down until none overlaps the one above it. */
function spaced(heights: readonly number[]): number[] {
  const placed = [...heights];
  let above = -Infinity;
  for (const index of range(heights.length).toSorted((a, b) => heights[a] - heights[b])) {
    above = placed[index] = Math.max(heights[index], above + 13);
  }
  return placed;
}

function valueAxis(values: number[], { measure, average, axes }: CompareView): Axis {
  const title = measureLabel(measure, average);
  const positive = values.filter((value) => value > 0);
  const high = positive.reduce((most, value) => Math.max(most, value), 0) || 1;
  if (axes === 'linear') {
    const scale = scaleLinear([0, measure === 'success' ? 1 : high], [PLOT_HEIGHT, 6]).nice(6);
    const ticks = scale.ticks(6).filter((tick) => measure !== 'failures' || Number.isInteger(tick));
    return { scale, ticks, title, print: measure === 'success' ? percent : printTick };
  }
  const low = positive.reduce((least, value) => Math.min(least, value), high);
  const scale = scaleLog([low / 1.5, high * 1.5], [PLOT_HEIGHT, 6]);
  return { scale, ticks: logTicks(scale.domain(), 9), title: `${title} (log)` };
}

function sizeAxis(sides: number[], logarithmic: boolean, span: number[]): Axis {
  const most = Math.max(4, Math.floor((span[1] - span[0]) / 44));
  const scale = (logarithmic ? scaleLog : scaleLinear)(sides, span);
  const ticks =
    logarithmic && sides[1] > 4 * sides[0]
      ? logTicks(sides, most)
      : scaleLinear(sides, span).ticks(Math.min(most, 10));
  return {
    scale,
    ticks: ticks.filter(Number.isInteger),
    title: `Side of the board, N${logarithmic ? ' (log)' : ''}`,
  };
}
