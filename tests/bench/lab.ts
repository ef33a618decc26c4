import { pathToFileURL } from 'node:url';
import { threadPool } from '../../src/cli/threads.ts';
import { planCensus, startCensus } from '../../src/features/lab/model/census.ts';
import { planCount, startCount } from '../../src/features/lab/model/count.ts';
import { runExperiment, type Experiment } from '../../src/features/lab/model/experiment.ts';
import { planSurvey, startsThatEnded, startSurvey } from '../../src/features/lab/model/survey.ts';
import { quantile, report } from './report.ts';

const ROUNDS = 5;

export function onEveryCore<Result>(experiment: Experiment<Result>) {
  return runExperiment(experiment, threadPool(pathToFileURL('dist/node/lab-worker.js')));
}

/** Each round starts any threads that it needs afresh, as the command does. */
async function bench<Result>(
  work: string,
  targetMs: number,
  start: () => Experiment<Result>,
  found: (result: Result) => string,
) {
  const rounds: { wall: number; cpu: number; result: Result }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [began, usage] = [performance.now(), process.cpuUsage()];
    const result = await onEveryCore(start());
    const { user, system } = process.cpuUsage(usage);
    rounds.push({ wall: performance.now() - began, cpu: (user + system) / 1000, result });
  }
  const [wall, cpu] = (['wall', 'cpu'] as const).map((kind) =>
    quantile(
      rounds.map((round) => round[kind]),
      0.5,
    ),
  );
  const measured = `${wall.toFixed(0)} ms, and ${cpu.toFixed(0)} ms of processor time; ${found(rounds[0].result)}`;
  report(work, measured, `under ${targetMs} ms`, wall < targetMs);
}

export async function benchLab() {
  await bench(
    'A survey of 8×8',
    100,
    () => startSurvey(planSurvey({})),
    (survey) => `${startsThatEnded(survey, 'solved').length} solved`,
  );
  await bench(
    'A survey of 50×50 without backtracking',
    1000,
    () => startSurvey(planSurvey({ board: 50, backtrack: false })),
    (survey) => `${startsThatEnded(survey, 'solved').length} solved`,
  );
  await bench(
    'Every move order on 8×8',
    10_000,
    () => startCensus(planCensus({})),
    ({ histogram }) => `${histogram[64]} solve every start`,
  );
  await bench(
    'The count of 6×6 from a corner',
    3000,
    () => startCount(planCount({ board: 6 })),
    ({ starts }) => `${starts[0].tours} tours`,
  );
}
