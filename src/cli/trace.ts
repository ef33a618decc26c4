import type { Command } from 'commander';
import { parseChoice } from '../core/fields.ts';
import { InputError } from '../core/input-error.ts';
import { forcedCount, type Problem } from '../core/problem.ts';
import { parseProblem } from '../methods/problems.ts';
import { counted, formatNumber } from '../text/words.ts';
import type { Moment } from '../methods/method.ts';
import { solveProblem } from '../methods/solve.ts';
import { momentsOf, parseStepRange, traceRecord } from '../methods/trace.ts';
import { EXIT, print, tell } from './output.ts';
import { type ProblemFlags, stepLimitOf, withProblemOptions } from './problem-options.ts';

const FORMATS = ['text', 'jsonl'] as const;

const EXAMPLES = `
Examples:
  knightstep trace --board 3x3
  knightstep trace --start c5 --from 161 --to 185 --format jsonl`;

interface TraceFlags extends ProblemFlags {
  readonly from?: string;
  readonly to?: string;
  readonly format?: string;
}

export function addTrace(program: Command): void {
  withProblemOptions(
    program.command('trace').description('Print a run, one step a line.'),
    'warnsdorff',
  )
    .option('--from <step>', 'the first step to print (default: 0)')
    .option('--to <step>', 'the last step to print (default: the end)')
    .option('--format <name>', `${FORMATS.join(', ')} (default: text)`)
    .addHelpText('after', EXAMPLES)
    .action(runTrace);
}

async function runTrace(flags: TraceFlags): Promise<void> {
  const format = parseChoice('format', flags.format ?? 'text', FORMATS);
  const problem = parseProblem(flags);
  const maxSteps = stepLimitOf(flags);
  const { from, to } = parseStepRange(flags, maxSteps);

  const printed: { last?: Moment } = {};
  function* lines(): Generator<string> {
    for (const moment of momentsOf(problem, from, to)) {
      printed.last = moment;
      const record = traceRecord(moment);
      yield format === 'jsonl' ? `${JSON.stringify(record)}\n` : `${record.step}\t${record.text}\n`;
    }
  }
  await print(lines());

  const { last } = printed;
  if (!last) throw pastTheEnd(problem, from, maxSteps);
  const gaveUp = last.ending === null && last.step === maxSteps;
  if (forcedCount(problem) > 0 && (last.ending !== null || gaveUp)) {
    const { skipped = [] } = solveProblem(problem, maxSteps).stats;
    for (const override of skipped) tell(`Override ${override}.`);
  }
  if (gaveUp) {
    tell(`Gave up at the limit of ${counted(maxSteps, 'step')}. Raise --max-steps to go further.`);
  }
  if (gaveUp || last.ending === 'gaveUp') process.exitCode = EXIT.noTour;
}

function pastTheEnd(problem: Problem, from: number, maxSteps: number): InputError {
  const { steps, outcome } = solveProblem(problem, maxSteps).stats;
  const [end, remedy] =
    outcome === 'gaveUp' && steps === maxSteps
      ? ['gives up', 'Raise --max-steps']
      : ['ends', 'Start at or before that'];
  return new InputError(
    'from',
    `the run ${end} at step ${formatNumber(steps)}, before step ${formatNumber(from)}. ${remedy}.`,
  );
}
