import { rectY, ruleY, text } from '@observablehq/plot';
import { max, range } from 'd3';
import type { ReactNode } from 'react';
import { boardName } from '../../../../core/board.ts';
import type { MoveOrder } from '../../../../core/moves.ts';
import { say } from '../../../../text/say.ts';
import { formatNumber } from '../../../../text/words.ts';
import { type Census, extremesOf, ORDER_COUNT, standingOf } from '../../model/census.ts';
import { AXIS, AXIS_HEIGHT, axisWidth, CHARACTER, wholeTicks } from './axes.ts';
import { type Canvas, Chart, Swatch } from './chart.tsx';

const PLOT_HEIGHT = 280;
const OWN = 'var(--chosen)';
const OTHER = 'var(--path-early)';

interface Props {
  readonly canvas: Canvas;
  readonly census: Census;
  readonly order: MoveOrder;
}

export function CensusChart({ canvas, census, order }: Props): ReactNode {
  const { problem, starts, histogram, known } = census;
  const fewest = extremesOf(census).worst?.solves ?? starts;
  const own = standingOf(census, order);
  const tallest = max(histogram) || 10;
  const marginLeft = axisWidth(tallest);
  const pitch = (canvas.width - marginLeft) / (starts - fewest + 1.5);
  const half = pitch > 4 ? Math.min(0.42, 45 / pitch) : 0.5;
  const labelled = pitch > CHARACTER * formatNumber(tallest).length;
  const bars = range(fewest, starts + 1)
    .filter((solves) => histogram[solves] > 0)
    .map((solves) => ({
      solves,
      x1: solves - half,
      x2: solves + half,
      // Even the rarest score must be seen.
      top: Math.max(histogram[solves], tallest / 160),
      orders: formatNumber(histogram[solves]),
      title: say(
        {
          defaultMessage:
            '{orders, plural, one {# move order finds} other {# move orders find}} a tour from {solves, plural, one {# start square} other {# start squares}}.',
        },
        { orders: histogram[solves], solves },
      ),
      fill: solves === own?.solves ? OWN : OTHER,
    }));
  const owned = bars.filter(({ fill }) => fill === OWN);
  const above = { x: 'solves', y: 'top' };
  return (
    <Chart
      canvas={canvas}
      title={say(
        { defaultMessage: 'How many start squares of {board} each move order solves' },
        { board: boardName(problem.board) },
      )}
      legend={[
        { label: say({ defaultMessage: 'Move orders' }), mark: <Swatch fill={OTHER} /> },
        {
          label: say(
            { defaultMessage: 'The bar that includes your order, {order} (▼)' },
            { order: order.join('') },
          ),
          mark: <Swatch fill={OWN} />,
        },
      ]}
      note={say(
        {
          defaultMessage:
            'Each of the {orders, number} move orders is used as the tie rule for Warnsdorff’s rule, with no backtracking.',
        },
        { orders: ORDER_COUNT },
      )}
      partial={known < ORDER_COUNT}
      drawing={{
        height: PLOT_HEIGHT + AXIS_HEIGHT,
        marginTop: 38,
        marginBottom: AXIS_HEIGHT,
        marginLeft,
        marginRight: 8,
        x: {
          ...AXIS,
          domain: [fewest - 0.6, starts + 0.6],
          ticks: wholeTicks(fewest, starts, canvas.width / 44),
          label: say(
            { defaultMessage: 'Start squares solved, out of {starts, number}' },
            { starts },
          ),
        },
        y: {
          ...AXIS,
          domain: [0, tallest],
          ticks: wholeTicks(0, tallest, 6),
          grid: true,
          label: say({ defaultMessage: 'Move orders' }),
        },
        marks: [
          rectY(bars, { x1: 'x1', x2: 'x2', y1: 0, y2: 'top', fill: 'fill', title: 'title' }),
          ruleY([0], { stroke: 'var(--line)' }),
          labelled ? text(bars, { ...above, text: 'orders', dy: -9 }) : null,
          text(owned, { ...above, text: () => '▼', dy: labelled ? -24 : -9, fill: OWN }),
        ],
      }}
    />
  );
}
