import { max, range, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { boardName } from '../../../../core/board.ts';
import type { MoveOrder } from '../../../../core/moves.ts';
import { formatNumber } from '../../../../text/words.ts';
import { type Census, extremesOf, ORDER_COUNT, standingOf } from '../../model/census.ts';
import { Axes, AXIS_HEIGHT, axisWidth } from './axes.tsx';
import { type Canvas, Chart, Label, Swatch, textWidth } from './chart.tsx';

const BOTTOM = 280;
const POINTER = 'M-6 -5h12l-6 10z';

interface Props {
  readonly canvas: Canvas;
  readonly census: Census;
  readonly order: MoveOrder;
}

export function CensusChart({ canvas, census, order }: Props): ReactNode {
  const { problem, starts, histogram, known } = census;
  const fewest = extremesOf(census).worst?.solves ?? starts;
  const own = standingOf(census, order);
  const y = scaleLinear([0, 1.15 * (max(histogram) || 10)], [BOTTOM, 6]);
  const ticks = y.ticks(6).filter(Number.isInteger);
  const x = scaleLinear([fewest - 0.6, starts + 0.6], [axisWidth(ticks), canvas.width - 12]);
  const pitch = x(1) - x(0);
  const width = Math.min(90, pitch > 4 ? 0.84 * pitch : pitch);
  const labelled = pitch > textWidth(formatNumber(max(histogram) ?? 0), 11);
  const most = Math.min(starts - fewest + 2, canvas.width / 44);
  return (
    <Chart
      canvas={canvas}
      title={`How many starts of ${boardName(problem.board)} each move order solves`}
      legend={[
        { label: 'Move orders', mark: <Swatch fill="var(--path-early)" /> },
        { label: `Where ${order.join('')} falls`, mark: <path d={POINTER} fill="var(--chosen)" /> },
      ]}
      note={`Warnsdorff’s rule with no backtracking and ties settled by the order, for each of the ${formatNumber(ORDER_COUNT)} orders.`}
      partial={known < ORDER_COUNT}
      height={BOTTOM + AXIS_HEIGHT}
    >
      <Axes
        x={{
          scale: x,
          ticks: x.ticks(most).filter(Number.isInteger),
          title: `Starts solved, of ${starts} feasible`,
        }}
        y={{ scale: y, ticks, title: 'Move orders' }}
      />
      {range(fewest, starts + 1).map((solves) => {
        const orders = histogram[solves];
        // Even the rarest score must be seen.
        const top = Math.min(y(orders), BOTTOM - 1.5);
        const isOwn = solves === own?.solves;
        return (
          orders > 0 && (
            <g key={solves} transform={`translate(${x(solves)} ${top})`}>
              <rect
                x={-width / 2}
                width={width}
                height={BOTTOM - top}
                fill={isOwn ? 'var(--chosen)' : 'var(--path-early)'}
              >
                <title>{`${formatNumber(orders)} orders solve ${solves}`}</title>
              </rect>
              {labelled && (
                <Label y={-8} size={11}>
                  {formatNumber(orders)}
                </Label>
              )}
              {isOwn && (
                <path
                  d={POINTER}
                  transform={`translate(0 ${labelled ? -22 : -8})`}
                  fill="var(--chosen)"
                />
              )}
            </g>
          )
        );
      })}
    </Chart>
  );
}
