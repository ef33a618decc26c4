import { barX, text } from '@observablehq/plot';
import { max } from 'd3';
import type { ReactNode } from 'react';
import { METHODS } from '../../../../methods/registry.ts';
import { say } from '../../../../text/say.ts';
import { classify } from '../../model/classification.ts';
import { conditionsOf, printEntry } from '../../model/compare-report.ts';
import type { Comparison } from '../../model/compare.ts';
import { paragraph, sizeName } from '../../model/describe.ts';
import { isLowerBound, measureLabel } from '../../model/measures.ts';
import { AXIS, AXIS_HEIGHT } from './axes.ts';
import { type Canvas, Chart, Swatch } from './chart.tsx';

const ROW = 38;
const LEAST = 10;
const BAR = { fill: 'var(--path-early)' };
const CUT_SHORT = { fill: 'none', stroke: 'var(--path)', strokeDasharray: '3 2' };

interface Props {
  readonly canvas: Canvas;
  readonly comparison: Comparison;
}

/** A bar for each method, on one board. */
export function CostChart({ canvas, comparison }: Props): ReactNode {
  const [size] = comparison.sizes;
  const rows = classify(comparison).map(({ method, entry }) => {
    const measured = entry.status === 'measured';
    const values = { method: METHODS[method].title, cost: printEntry(entry, 'looks', 'median') };
    return {
      method,
      label: measured
        ? say(
            { defaultMessage: '{method}: {cost} (success rate {rate})' },
            { ...values, rate: printEntry(entry, 'success', 'median') },
          )
        : say({ defaultMessage: '{method}: {cost}' }, values),
      looks: measured ? entry.median.looks : null,
      cutShort: measured && isLowerBound(entry, 'looks', 'median'),
      pending: entry.status === 'pending',
    };
  });
  const whole = rows.filter(({ cutShort }) => !cutShort);
  const cut = rows.filter(({ cutShort }) => cutShort);
  const bar = { y: 'method', x1: LEAST, x2: 'looks', insetTop: 20, insetBottom: 5 };
  return (
    <Chart
      canvas={canvas}
      title={say(
        { defaultMessage: 'What each method costs on {board}' },
        { board: sizeName(size) },
      )}
      legend={[
        { label: say({ defaultMessage: 'Squares examined' }), mark: <Swatch {...BAR} /> },
        ...(cut.length > 0
          ? [
              {
                label: say({
                  defaultMessage: 'The true cost is higher, because most runs gave up',
                }),
                mark: <Swatch {...CUT_SHORT} />,
              },
            ]
          : []),
      ]}
      note={paragraph(
        say({ defaultMessage: 'The scale is logarithmic.' }),
        conditionsOf(comparison),
      )}
      partial={rows.some(({ pending }) => pending)}
      drawing={{
        height: rows.length * ROW + AXIS_HEIGHT,
        margin: 0,
        marginLeft: 12,
        marginRight: 34,
        marginBottom: AXIS_HEIGHT,
        x: {
          ...AXIS,
          type: 'log',
          domain: [LEAST, Math.max(1000, 1.2 * (max(rows, ({ looks }) => looks) ?? 0))],
          clamp: true,
          ticks: canvas.width / 150,
          grid: true,
          label: measureLabel('looks', 'median'),
        },
        y: { domain: rows.map(({ method }) => method), axis: null, padding: 0 },
        marks: [
          barX(whole, { ...bar, ...BAR }),
          barX(cut, { ...bar, ...CUT_SHORT }),
          text(rows, { y: 'method', text: 'label', frameAnchor: 'left', dx: 3, dy: -8 }),
        ],
      }}
    />
  );
}
