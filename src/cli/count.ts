import type { Command } from 'commander';
import { LIMITS } from '../core/limits.ts';
import {
  type Count,
  countRecords,
  type CountRequest,
  countSummary,
  planCount,
  startCount,
  totalOf,
} from '../features/lab/model/index.ts';
import { boardLines } from './board-lines.ts';
import {
  type FormatFlag,
  formatOf,
  printReport,
  runWithProgress,
  withLabOptions,
} from './lab-command.ts';
import { EXIT, tell } from './output.ts';

const UNUSED = ['method', 'tie', 'order', 'seed', 'prune', 'backtrack', 'end', 'rule', 'force'];

const EXAMPLES = `
Examples:
  knightstep count --board 5
  knightstep count --board 6x5 --closed
  knightstep count --board 6 --each`;

export function addCount(program: Command): void {
  const command = program.command('count').description('Count the tours from a start, exactly.');
  withLabOptions(command, UNUSED, LIMITS.commandSteps)
    .option('--each', 'count from every start')
    .addHelpText('after', EXAMPLES)
    .action(runCount);
}

async function runCount(flags: CountRequest & FormatFlag): Promise<void> {
  const format = formatOf(flags);
  const count = await runWithProgress('Counting', startCount(planCount(flags)));
  const total = totalOf(count);
  await printReport(format, {
    text: () => textOf(count),
    json: () => ({
      tours: total?.tours ?? null,
      warnsdorffTours: total?.obedient ?? null,
      starts: countRecords(count),
    }),
    csv: () => countRecords(count),
  });
  if (!total) tell(`${countSummary(count)} Raise --max-steps to count further.`);
  else if (process.stderr.isTTY || count.each || total.tours === 0) tell(countSummary(count));
  process.exitCode = total ? EXIT.done : EXIT.noTour;
}

function textOf({ problem, each, starts }: Count): string[] {
  if (each) return boardLines(problem.board, (start) => String(starts[start].tours ?? '?'));
  return starts[0].tours === null ? [] : [String(starts[0].tours)];
}
