import { allSquares, area, type Square, squareName } from '../../../core/board.ts';
import { parseChoice } from '../../../core/fields.ts';
import { InputError } from '../../../core/input-error.ts';
import { LIMITS } from '../../../core/limits.ts';
import {
  DEFAULT_TIE,
  type Problem,
  type ProblemRequest,
  TIE_NAMES,
} from '../../../core/problem.ts';
import type { Outcome } from '../../../core/run.ts';
import { parseProblem } from '../../../methods/problems.ts';
import { TIE_RULES } from '../../../solvers/search/tie-rules.ts';
import { counted, formatNumber, listed } from '../../../text/words.ts';
import type { Cell } from '../../../formats/csv.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import { percent } from './describe.ts';
import type { Experiment, ExperimentPart } from './experiment.ts';
import { feasibleStarts, isFeasible, parseBudget, RUN_STEPS } from './settings.ts';
import { batchesOf, type Trial } from './trials.ts';

export interface SurveyRequest extends ProblemRequest {
  readonly maxSteps?: string | number;
}

export interface SurveyPlan {
  /** Its start means nothing. */
  readonly problem: Problem;
  readonly maxSteps: number;
}

export interface Survey extends SurveyPlan {
  /** By start; null until that run is over. */
  readonly trials: readonly (Trial | null)[];
}

const RULED_OUT: Trial = {
  outcome: 'impossible',
  visited: 1,
  steps: 0,
  moves: 0,
  backtracks: 0,
  listing: 0,
  rating: 0,
};

export function planSurvey(request: SurveyRequest): SurveyPlan {
  for (const field of ['start', 'path', 'force'] as const) {
    if (request[field] === undefined) continue;
    throw new InputError(
      field,
      `a survey runs from every start, so it takes no ${field}. Leave it out.`,
    );
  }
  const tie = parseChoice('tie', request.tie ?? DEFAULT_TIE, TIE_NAMES);
  if (TIE_RULES[tie].topLeftOnly) {
    throw new InputError(
      'tie',
      `${tie} starts only from the top-left corner, so there is nothing to survey. Compare it over a range of sizes instead.`,
    );
  }
  return {
    problem: parseProblem(request, LIMITS.pageSide),
    maxSteps: parseBudget(request.maxSteps, RUN_STEPS),
  };
}

export function startSurvey(plan: SurveyPlan): Experiment<Survey> {
  const { problem } = plan;
  const starts = feasibleStarts(problem);
  const trials = allSquares(problem.board).map((start) =>
    isFeasible(problem, start) ? null : RULED_OUT,
  );
  let done = 0;
  function* parts(): Generator<ExperimentPart> {
    for (const batch of batchesOf({ ...plan, starts })) {
      yield async (runTask) => {
        const results = await runTask({ kind: 'trials', input: batch });
        for (const [index, trial] of results.entries()) trials[batch.starts[index]] = trial;
        done += results.length;
      };
    }
  }
  return {
    parts: parts(),
    progress: () => done / Math.max(1, starts.length),
    result: () => ({ ...plan, trials: [...trials] }),
  };
}

export function startsThatEnded({ trials }: Survey, outcome: Outcome): Square[] {
  const starts: Square[] = [];
  for (let start = 0; start < trials.length; start++) {
    if (trials[start]?.outcome === outcome) starts.push(start);
  }
  return starts;
}

const MOST_NAMED = 6;

export function surveySummary(survey: Survey): string {
  const { problem, maxSteps } = survey;
  const [solved, stuck, gaveUp, impossible] = (
    ['solved', 'stuck', 'gaveUp', 'impossible'] as const
  ).map((outcome) => startsThatEnded(survey, outcome));
  const feasible = area(problem.board) - impossible.length;
  if (feasible === 0) return whyImpossible(problem) ?? '';
  const run = solved.length + stuck.length + gaveUp.length;
  if (run === 0) return `None of the ${counted(feasible, 'start')} has been run.`;
  const named = (starts: Square[]): string =>
    starts.length > MOST_NAMED
      ? counted(starts.length, 'start')
      : listed(starts.map((start) => squareName(problem.board, start)));
  const part = run < feasible ? ` run so far, out of ${formatNumber(feasible)}` : '';
  return [
    `Solved ${formatNumber(solved.length)} of ${counted(run, 'start')}${part} (${percent(solved.length / run)}).`,
    stuck.length > 0 && `Stuck from ${named(stuck)}.`,
    gaveUp.length > 0 &&
      `Gave up from ${named(gaveUp)}, with ${counted(maxSteps, 'step')} allowed for each.`,
    impossible.length > 0 && `Impossible by rule, and left out: ${named(impossible)}.`,
  ]
    .filter((sentence) => sentence !== false)
    .join(' ');
}

const NOT_RUN = {
  outcome: 'pending',
  visited: null,
  steps: null,
  moves: null,
  backtracks: null,
  looks: null,
  listing: null,
  rating: null,
};

/** Every start has a record, so that a partial survey cannot pass for a whole one. */
export function* surveyRecords({ problem, trials }: Survey): Generator<Record<string, Cell>> {
  for (const [square, trial] of trials.entries()) {
    yield { start: squareName(problem.board, square), ...(trial ? figuresOf(trial) : NOT_RUN) };
  }
}

function figuresOf({ listing, rating, ...counts }: Trial): Record<keyof typeof NOT_RUN, Cell> {
  return { ...counts, looks: listing + rating, listing, rating };
}
