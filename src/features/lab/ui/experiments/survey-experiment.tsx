import type { ReactNode } from 'react';
import { attempt } from '../../../../core/input-error.ts';
import { printProblem } from '../../../../methods/problems.ts';
import { say } from '../../../../text/say.ts';
import {
  planSurvey,
  startSurvey,
  surveyRecords,
  type SurveyRequest,
  surveySummary,
} from '../../model/survey.ts';
import { ExperimentFrame, type ExperimentProps, type Findings } from './experiment-frame.tsx';
import { SurveyChart, type SurveyView } from '../charts/survey-chart.tsx';
import { useExperiment } from './use-experiment.ts';

export interface SurveyProps
  extends Omit<SurveyRequest, 'start' | 'path' | 'force'>, ExperimentProps {
  readonly show?: SurveyView;
}

/** One method from every start, as a heatmap. */
export function SurveyExperiment({
  show = 'outcome',
  eager,
  renderTools,
  ...request
}: SurveyProps): ReactNode {
  const run = useExperiment(
    attempt(() => planSurvey(request)),
    startSurvey,
    eager,
  );
  const survey = run.result;
  const findings: Findings | null = survey && {
    name: `survey-${survey.problem.method}-${printProblem(survey.problem).board}`,
    records: () => surveyRecords(survey),
    renderChart: (canvas) => <SurveyChart canvas={canvas} survey={survey} show={show} />,
  };
  return (
    <ExperimentFrame
      name={say({ defaultMessage: 'Survey' })}
      action={say({ defaultMessage: 'Run from every start' })}
      summary={survey && surveySummary(survey)}
      run={run}
      findings={findings}
      renderTools={renderTools}
    />
  );
}
