import type { ReactNode } from 'react';
import { allSquares, boardName, squareName } from '../../../../core/board.ts';
import { attempt } from '../../../../core/input-error.ts';
import { printProblem } from '../../../../methods/problems.ts';
import { counted, formatNumber } from '../../../../text/words.ts';
import {
  type Count,
  type CountRequest,
  planCount,
  startCount,
  type StartCount,
} from '../../model/count.ts';
import { countRecords, countSummary, totalOf } from '../../model/count-report.ts';
import { BoardChart, type Shade } from '../charts/board-chart.tsx';
import type { Canvas } from '../charts/chart.tsx';
import { ExperimentFrame, type ExperimentProps, type Findings } from './experiment-frame.tsx';
import { heatFor, MARK_TITLES, SHADES } from '../charts/shades.ts';
import { useExperiment } from './use-experiment.ts';

export const COUNT_VIEWS = ['tours', 'warnsdorff'] as const;
type CountView = (typeof COUNT_VIEWS)[number];

export interface CountProps
  extends
    Pick<CountRequest, 'board' | 'start' | 'closed' | 'path' | 'each' | 'maxSteps'>,
    ExperimentProps {
  /** What the board shows: all tours, or those that obey Warnsdorff's rule. */
  readonly show?: CountView;
}

export const COUNT_BOARD = '5x5';
const UNASKED: Shade = { ground: 'var(--sunken)', ink: 'var(--muted)' };

/** The exact number of tours, from one start or from each. */
export function CountExperiment(props: CountProps): ReactNode {
  const { board = COUNT_BOARD, show = 'tours', eager, renderTools, ...request } = props;
  const run = useExperiment(
    attempt(() => planCount({ board, ...request })),
    startCount,
    eager,
  );
  const count = run.result;
  const findings: Findings | null = count && {
    name: `count-${printProblem(count.problem).board}`,
    records: () => countRecords(count),
    renderChart: (canvas) => <CountChart canvas={canvas} count={count} show={show} />,
  };
  return (
    <ExperimentFrame
      name="Count"
      action="Count the tours"
      summary={count && (run.status === 'running' ? 'Counting…' : countSummary(count))}
      run={run}
      findings={findings}
      renderTools={renderTools}
    />
  );
}

function CountChart({
  canvas,
  count,
  show,
}: {
  canvas: Canvas;
  count: Count;
  show: CountView;
}): ReactNode {
  const { problem, starts, each, maxSteps } = count;
  const { board, closed, path } = problem;
  const field = show === 'tours' ? 'tours' : 'obedient';
  const byStart = new Map(starts.map((result) => [result.start, result]));
  const heat = heatFor(
    starts.flatMap((result) => (result.status === 'counted' ? [result[field]] : [])),
    canvas.theme,
  );
  const shadeOf = (result?: StartCount): Shade => {
    if (!result) return UNASKED;
    return result.status === 'counted' ? heat.shadeOf(result[field]) : SHADES[result.status];
  };
  const marks = (['impossible', 'gaveUp', 'pending'] as const).filter((mark) =>
    starts.some(({ status }) => status === mark),
  );
  const total = totalOf(count);
  const note = [
    each && total && `${formatNumber(total[field])} in all.`,
    path.length > 1 && `Each begins ${path.map((square) => squareName(board, square)).join(' ')}.`,
    `A tour and its reverse count apart. A start’s count gives up after ${counted(maxSteps, 'step')}.`,
  ];
  return (
    <BoardChart
      canvas={canvas}
      board={board}
      title={`${closed ? 'Closed tours' : 'Tours'} of ${boardName(board)} from ${each ? 'each start' : squareName(board, problem.start)}${show === 'tours' ? '' : ' that obey Warnsdorff’s rule'}`}
      note={note.filter((sentence) => typeof sentence === 'string').join(' ')}
      partial={!total}
      shades={allSquares(board).map((square) => shadeOf(byStart.get(square)))}
      legend={[...heat.legend, ...marks.map((mark) => [SHADES[mark], MARK_TITLES[mark]] as const)]}
      textOn={(square) => {
        const result = byStart.get(square);
        return result?.status === 'counted' ? formatNumber(result[field]) : '';
      }}
    />
  );
}
