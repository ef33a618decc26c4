import type { Command } from 'commander';
import { parseChoice } from '../core/fields.ts';
import { InputError } from '../core/input-error.ts';
import { forcedCount, type Problem } from '../core/problem.ts';
import { parseProblem } from '../methods/problems.ts';
import type { Moment } from '../methods/method.ts';
import { solveProblem } from '../methods/solve.ts';
import { momentsOf, parseStepRange, traceRecord } from '../methods/trace.ts';
import { message, say } from '../text/say.ts';
import { examples, formatHelp, withDefault } from './help.ts';
import { EXIT, print, tell } from './output.ts';
import {
  type ProblemFlags,
  skippedNote,
  stepLimitOf,
  withProblemOptions,
} from './problem-options.ts';

const FORMATS = ['text', 'jsonl'] as const;

const EXAMPLES = examples(
  'trace --board 3x3',
  'trace --start c5 --from 161 --to 185 --format jsonl',
);

interface TraceFlags extends ProblemFlags {
  readonly from?: string;
  readonly to?: string;
  readonly format?: string;
}

export function addTrace(program: Command): void {
  withProblemOptions(
    program
      .command('trace')
      .description(say({ defaultMessage: 'Print a run, with one step on each line.' })),
    'warnsdorff',
  )
    .option('--from <step>', withDefault(say({ defaultMessage: 'The first step to print.' }), '0'))
    .option(
      '--to <step>',
      say({ defaultMessage: 'The last step to print. The default is the end of the run.' }),
    )
    .option('--format <name>', formatHelp(FORMATS))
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
    for (const override of skipped) tell(skippedNote(override));
  }
  if (gaveUp) {
    tell(
      say(
        {
          defaultMessage:
            'Gave up after {maxSteps, plural, one {# step} other {# steps}}. Raise --max-steps to go further.',
        },
        { maxSteps },
      ),
    );
  }
  if (gaveUp || last.ending === 'gaveUp') process.exitCode = EXIT.noTour;
}

function pastTheEnd(problem: Problem, from: number, maxSteps: number): InputError {
  const { steps, outcome } = solveProblem(problem, maxSteps).stats;
  return new InputError(
    'from',
    outcome === 'gaveUp' && steps === maxSteps
      ? message(
          {
            defaultMessage:
              'The run gives up at step {steps, number}, before it reaches step {from, number}. Raise --max-steps to go further.',
          },
          { steps, from },
        )
      : message(
          {
            defaultMessage:
              'The run ends at step {steps, number}, so it has no step {from, number}. Choose an earlier step.',
          },
          { steps, from },
        ),
  );
}
