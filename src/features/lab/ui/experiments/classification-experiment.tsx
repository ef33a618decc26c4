import { max, scaleLog } from 'd3';
import type { ReactNode } from 'react';
import { attempt } from '../../../../core/input-error.ts';
import {
  classificationRecords,
  type ClassificationRequest,
  classify,
  planClassification,
  printSuccess,
} from '../../model/classification.ts';
import { conditionsOf, printEntry } from '../../model/compare-report.ts';
import { type Comparison, startCompare } from '../../model/compare.ts';
import { isLowerBound } from '../../model/measures.ts';
import { METHODS } from '../../../../methods/registry.ts';
import { AXIS_HEIGHT, BottomAxis, logTicks } from '../charts/axes.tsx';
import { type Canvas, Chart, Label, Swatch } from '../charts/chart.tsx';
import { DataTable } from './data-table.tsx';
import { ExperimentFrame, type ExperimentProps, type Findings } from './experiment-frame.tsx';
import { useExperiment } from './use-experiment.ts';

export interface ClassificationProps extends ClassificationRequest, ExperimentProps {}

const TRAITS = ['Method', 'Family', 'Iterative or recursive', 'Boards', 'Guarantee', 'Growth'];
const COSTS = ['looks', 'time'] as const;

/** Every method in one table. The traits are there at once, and the costs when it has run. */
export function ClassificationExperiment({
  eager,
  renderTools,
  ...request
}: ClassificationProps): ReactNode {
  const run = useExperiment(
    attempt(() => planClassification(request)),
    startCompare,
    eager,
  );
  const comparison = run.result;
  const findings: Findings | null = comparison && {
    name: 'classification',
    records: () => classificationRecords(comparison),
    renderChart: (canvas) => <CostChart canvas={canvas} comparison={comparison} />,
  };
  const size = comparison?.sizes[0];
  return (
    <ExperimentFrame
      name="Classification"
      action="Measure the methods"
      run={run}
      findings={findings}
      renderTools={renderTools}
      lead={
        <DataTable
          caption={
            size ? `The methods, with their cost as measured on ${size}×${size}` : 'The methods'
          }
          headings={comparison ? [...TRAITS, 'Solved', 'Squares examined', 'Time'] : TRAITS}
          figuresFrom={TRAITS.length + 1}
          stacks
          rows={classify(comparison).map(
            ({ method, family, form, boards, guarantee, growth, entry }) => [
              METHODS[method].title,
              family,
              form,
              boards,
              guarantee,
              growth,
              ...(comparison
                ? [printSuccess(entry), ...COSTS.map((cost) => printEntry(entry, cost, 'median'))]
                : []),
            ],
          )}
        />
      }
    />
  );
}

const ROW = 36;
const BAR = { fill: 'var(--path-early)' };
const CUT_SHORT = { fill: 'none', stroke: 'var(--path)', strokeDasharray: '3 2' };

function CostChart({ canvas, comparison }: { canvas: Canvas; comparison: Comparison }): ReactNode {
  const rows = classify(comparison);
  const [size] = comparison.sizes;
  const measured = rows.map(({ entry }) => entry).filter((entry) => entry.status === 'measured');
  const most = max(measured, ({ median }) => median.looks) ?? 0;
  const scale = scaleLog([10, Math.max(1000, 1.2 * most)], [16, canvas.width - 34]).clamp(true);
  const cutShort = measured.some((entry) => isLowerBound(entry, 'looks', 'median'));
  return (
    <Chart
      canvas={canvas}
      title={`What each method costs on ${size}×${size}`}
      legend={[
        { label: 'Squares examined', mark: <Swatch {...BAR} /> },
        ...(cutShort
          ? [{ label: 'At least this, as most runs gave up', mark: <Swatch {...CUT_SHORT} /> }]
          : []),
      ]}
      note={conditionsOf(comparison)}
      partial={rows.some(({ entry }) => entry.status === 'pending')}
      height={rows.length * ROW + 4 + AXIS_HEIGHT}
    >
      {rows.map(({ method, entry }, index) => (
        <g key={method} transform={`translate(16 ${index * ROW})`}>
          <Label y={9} anchor="start">
            <tspan fontWeight={600}>{METHODS[method].title}</tspan>
            {`: ${printEntry(entry, 'looks', 'median')}`}
            {entry.status === 'measured' && `, solving ${printEntry(entry, 'success', 'median')}`}
          </Label>
          {entry.status === 'measured' && (
            <rect
              y={18}
              width={scale(Math.max(1, entry.median.looks)) - 16}
              height={12}
              {...(isLowerBound(entry, 'looks', 'median') ? CUT_SHORT : BAR)}
            />
          )}
        </g>
      ))}
      <BottomAxis
        y={rows.length * ROW + 4}
        axis={{
          scale,
          ticks: logTicks(scale.domain(), canvas.width / 80),
          title: 'Squares examined, median per run (log)',
        }}
      />
    </Chart>
  );
}
