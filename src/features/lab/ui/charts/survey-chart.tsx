import { type ReactNode, useMemo, useState } from 'react';
import { area, boardName, type Square, squareName } from '../../../../core/board.ts';
import { usesSeed } from '../../../../methods/problems.ts';
import { methodOf } from '../../../../methods/registry.ts';
import { runLink } from '../../../../platform/address/links.ts';
import { counted, formatNumber } from '../../../../text/words.ts';
import { goalTitle, methodTitle } from '../../model/describe.ts';
import type { Survey } from '../../model/survey.ts';
import type { Trial } from '../../model/trials.ts';
import { whyImpossible } from '../../../../methods/impossibility.ts';
import type { Theme } from '../../../../ui/hooks/use-theme.ts';
import { BoardChart, type Shade } from './board-chart.tsx';
import type { Canvas } from './chart.tsx';
import { heatFor, type Mark, MARK_TITLES, SHADES } from './shades.ts';
import styles from './survey-chart.module.css';

export const SURVEY_VIEWS = ['outcome', 'visited', 'backtracks'] as const;
export type SurveyView = (typeof SURVEY_VIEWS)[number];

export const VIEW_TITLES: Readonly<Record<SurveyView, string>> = {
  outcome: 'Outcome',
  visited: 'Squares reached',
  backtracks: 'Backtracks',
};

const MARKS: readonly Mark[] = ['solved', 'stuck', 'gaveUp', 'impossible', 'pending'];

interface Props {
  readonly canvas: Canvas;
  readonly survey: Survey;
  readonly show: SurveyView;
}

export function SurveyChart({ canvas, survey, show }: Props): ReactNode {
  const { problem, trials, maxSteps } = survey;
  const { board } = problem;
  const [pointed, onPoint] = useState<Square | null>(null);
  const { theme, live } = canvas;
  const painted = useMemo(() => paint(survey, show, theme), [survey, show, theme]);
  const square = pointed !== null && pointed < area(board) ? pointed : area(board) - board.cols;
  const note = [
    methodOf(problem).searches && `Move order ${problem.order.join('')}.`,
    usesSeed(problem) && `Seed ${problem.seed}.`,
    `A run gives up after ${counted(maxSteps, 'step')}.`,
  ];
  const account = accountOf(survey, square);
  return (
    <>
      <BoardChart
        canvas={canvas}
        board={board}
        {...painted}
        title={`${VIEW_TITLES[show]} from each start: ${goalTitle(problem)} of ${boardName(board)} by ${methodTitle(problem)}`}
        note={note.filter((sentence) => sentence !== false).join(' ')}
        partial={trials.includes(null)}
        link={{
          square,
          onPoint,
          href: debuggerLink(survey, square),
          label: `${account} Open it in the debugger, or choose another start with the arrow keys.`,
        }}
      />
      {live && (
        <p className={styles.chartReadout} aria-live="polite">
          {pointed === null ? 'Click a start to open its run in the debugger.' : account}
        </p>
      )}
    </>
  );
}

function markOf(trial: Trial | null): Mark {
  return trial?.outcome === 'exhausted' ? 'impossible' : (trial?.outcome ?? 'pending');
}

function wasRun(trial: Trial | null): trial is Trial {
  return trial !== null && trial.outcome !== 'impossible';
}

function glyphOnly(mark: Mark): Shade {
  return { ...SHADES[mark], ground: 'none', ink: 'var(--ink)' };
}

function paint(
  { trials }: Survey,
  show: SurveyView,
  theme: Theme,
): { shades: Shade[]; legend: (readonly [Shade, string])[]; textOn?: (start: Square) => string } {
  const marks = trials.map(markOf);
  const counts = { solved: 0, stuck: 0, gaveUp: 0, impossible: 0, pending: 0 };
  for (const mark of marks) counts[mark]++;
  const key = (mark: Mark, shade: Shade = SHADES[mark]): (readonly [Shade, string])[] => {
    const count = counts[mark];
    return count === 0 ? [] : [[shade, `${MARK_TITLES[mark]} (${formatNumber(count)})`]];
  };
  if (show === 'outcome') {
    return {
      shades: marks.map((mark) => SHADES[mark]),
      legend: MARKS.flatMap((mark) => key(mark)),
    };
  }
  const heat = heatFor(
    trials.filter(wasRun).map((trial) => trial[show]),
    theme,
  );

  return {
    shades: trials.map((trial, start) => {
      const shade = SHADES[marks[start]];
      if (!wasRun(trial)) return shade;
      return heat.shadeOf(trial[show], trial.outcome === 'solved' ? undefined : shade.glyph);
    }),
    legend: [
      ...heat.legend,
      ...key('stuck', glyphOnly('stuck')),
      ...key('gaveUp', glyphOnly('gaveUp')),
      ...key('impossible'),
      ...key('pending'),
    ],
    textOn: (start) => (wasRun(trials[start]) ? formatNumber(trials[start][show]) : ''),
  };
}

function accountOf({ problem, trials }: Survey, start: Square): string {
  const trial = trials[start];
  const name = squareName(problem.board, start);
  if (!trial) return `From ${name}: not run.`;
  if (trial.outcome === 'impossible') return whyImpossible({ ...problem, start }) ?? '';
  const { visited, moves, backtracks, listing, rating } = trial;
  const reach = trial.outcome === 'solved' ? '' : ` on visit ${formatNumber(visited)}`;
  return `From ${name}: ${MARK_TITLES[markOf(trial)].toLowerCase()}${reach}, after ${counted(moves, 'move')} and ${counted(backtracks, 'backtrack')}. It examined ${counted(listing, 'square')} to list and ${formatNumber(rating)} to rate.`;
}

function debuggerLink({ problem }: Survey, start: Square): string {
  return runLink({ ...problem, start });
}
