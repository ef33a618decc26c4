import type { Command } from 'commander';
import { boardName } from '../core/board.ts';
import type { Outcome } from '../core/run.ts';
import {
  goalTitle,
  methodTitle,
  planSurvey,
  RUN_STEPS,
  startSurvey,
  type Survey,
  surveyRecords,
  type SurveyRequest,
  surveySummary,
} from '../features/lab/model/index.ts';
import { boardLines } from './board-lines.ts';
import {
  type FormatFlag,
  formatOf,
  printReport,
  runWithProgress,
  withLabOptions,
} from './lab-command.ts';

const MARKS: Readonly<Record<Outcome, string>> = {
  solved: '+',
  stuck: 'x',
  gaveUp: '?',
  exhausted: '.',
  impossible: '.',
};

const EXAMPLES = `
Examples:
  knightstep survey --no-backtrack
  knightstep survey --board 7 --tie centre --format csv
  knightstep survey --method plain --max-steps 100000000`;

export function addSurvey(program: Command): void {
  const command = program.command('survey').description('Run one method from every start.');
  withLabOptions(command, ['start', 'path', 'force'], RUN_STEPS)
    .addHelpText('after', EXAMPLES)
    .action(runSurvey);
}

async function runSurvey(flags: SurveyRequest & FormatFlag): Promise<void> {
  const format = formatOf(flags);
  const survey = await runWithProgress('Surveying', startSurvey(planSurvey(flags)));
  await printReport(format, {
    text: () => textOf(survey),
    json: () => ({ maxSteps: survey.maxSteps, starts: [...surveyRecords(survey)] }),
    csv: () => surveyRecords(survey),
  });
}

function textOf(survey: Survey): string[] {
  const { problem, trials } = survey;
  return [
    `${methodTitle(problem)}: ${goalTitle(problem)} of ${boardName(problem.board)}`,
    '',
    ...boardLines(problem.board, (start) => MARKS[trials[start]?.outcome ?? 'gaveUp']),
    '',
    '+ solved   x stuck   ? gave up   . impossible',
    surveySummary(survey),
  ];
}
