import type { ReactNode } from 'react';
import { parseOrder } from '../../../../core/fields.ts';
import { attempt, InputError } from '../../../../core/input-error.ts';
import { MOVE_CODES, type MoveOrder } from '../../../../core/moves.ts';
import { printProblem } from '../../../../methods/problems.ts';
import { linkTo } from '../../../../platform/address/address.ts';
import { say } from '../../../../text/say.ts';
import { formatNumber } from '../../../../text/words.ts';
import {
  type Census,
  censusRecords,
  type CensusRequest,
  censusSummary,
  extremesOf,
  planCensus,
  type Standing,
  standingOf,
  startCensus,
} from '../../model/census.ts';
import { CensusChart } from '../charts/census-chart.tsx';
import { DataTable } from './data-table.tsx';
import { ExperimentFrame, type ExperimentProps, type Findings } from './experiment-frame.tsx';
import { useExperiment } from './use-experiment.ts';
import shared from '../../../../ui/shared.module.css';

export interface CensusProps extends CensusRequest, ExperimentProps {
  /** The reader's own, to be ranked. Changing it runs nothing. */
  readonly order?: string | MoveOrder;
}

/** Every move order on one board. */
export function CensusExperiment({
  board,
  order: typed = MOVE_CODES,
  eager,
  renderTools,
}: CensusProps): ReactNode {
  const run = useExperiment(
    attempt(() => planCensus({ board })),
    startCensus,
    eager,
  );
  const order = attempt(() => parseOrder(typed));
  const frame = {
    name: say({ defaultMessage: 'Move orders' }),
    action: say({ defaultMessage: 'Try every order' }),
    renderTools,
  };
  const census = run.result;
  if (!census || order instanceof InputError) {
    const error = order instanceof InputError ? order.message : run.error;
    return <ExperimentFrame {...frame} run={{ ...run, error }} findings={null} />;
  }
  const findings: Findings = {
    name: `orders-${printProblem(census.problem).board}`,
    records: () => censusRecords(census),
    renderChart: (canvas) => <CensusChart canvas={canvas} census={census} order={order} />,
  };
  return (
    <ExperimentFrame
      {...frame}
      run={run}
      findings={findings}
      summary={censusSummary(census, order)}
    >
      {run.status === 'done' && <Standings census={census} order={order} />}
    </ExperimentFrame>
  );
}

function Standings({ census, order }: { census: Census; order: MoveOrder }): ReactNode {
  const { best, worst } = extremesOf(census);
  const row = (name: string, standing: Standing | null): [string, ...ReactNode[]][] => {
    if (!standing) return [];
    const digits = standing.order.join('');
    const fields = {
      experiment: 'survey',
      board: printProblem(census.problem).board ?? '',
      order: digits,
      backtrack: '0',
    };
    const link = (
      <a
        className={shared.mono}
        href={linkTo('lab', fields)}
        title={say({ defaultMessage: 'Run a survey with this move order' })}
      >
        {digits}
      </a>
    );
    return [
      [
        name,
        link,
        formatNumber(standing.solves),
        formatNumber(standing.rank),
        formatNumber(standing.equals - 1),
      ],
    ];
  };
  return (
    <DataTable
      caption={say({
        defaultMessage: 'Your move order, beside one of the best and one of the worst',
      })}
      headings={[
        say({ defaultMessage: 'Which' }),
        say({ defaultMessage: 'Move order' }),
        say({ defaultMessage: 'Start squares solved' }),
        say({ defaultMessage: 'Place' }),
        say({ defaultMessage: 'Equally good orders' }),
      ]}
      rows={[
        ...row(say({ defaultMessage: 'Best' }), best),
        ...row(say({ defaultMessage: 'Yours' }), standingOf(census, order)),
        ...row(say({ defaultMessage: 'Worst' }), worst),
      ]}
      figuresFrom={2}
    />
  );
}
