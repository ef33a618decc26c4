import type { Command } from 'commander';
import { parseChoice } from '../core/fields.ts';
import { TIE_NAMES } from '../core/problem.ts';
import { InputError } from '../core/input-error.ts';
import {
  type Average,
  AVERAGES,
  COMPARE_DEFAULTS,
  compareRecords,
  type CompareRequest,
  type Comparison,
  conditionsOf,
  COSTS,
  type Entry,
  growthOf,
  LARGEST_FULL_SIDE,
  largestBudget,
  methodTitle,
  percent,
  planCompare,
  printEntry,
  printGrowth,
  RUN_STEPS,
  SAMPLE_SIZE,
  type Series,
  seriesName,
  spreadOf,
  startCompare,
  verdictOn,
} from '../features/lab/model/index.ts';
import { METHOD_NAMES } from '../methods/registry.ts';
import {
  aligned,
  type FormatFlag,
  formatOf,
  printReport,
  runWithProgress,
  withLabOptions,
} from './lab-command.ts';

/** A problem's fields that a comparison lacks, each with what to do instead. */
const LACKING = {
  board: 'Give --sizes.',
  method: 'Give --methods.',
  tie: 'Give --ties.',
  start: 'Leave it out.',
  end: 'Leave it out.',
  path: 'Leave it out.',
  force: 'Leave it out.',
};
const GROWING = [...COSTS, 'time'] as const;

const EXAMPLES = `
Examples:
  knightstep compare --methods warnsdorff,plain --sizes 5..8
  knightstep compare --methods warnsdorff --ties order,centre,pohl --sizes 10..100:10 --no-backtrack
  knightstep compare --methods warnsdorff --sizes 5..76 --starts all --no-backtrack --format csv`;

export function addCompare(program: Command): void {
  const { methods, sizes, seeds } = COMPARE_DEFAULTS;
  const command = program
    .command('compare')
    .description('Measure success and cost by method and size.')
    .option('--methods <names>', `any of ${METHOD_NAMES.join(', ')} (default: ${methods})`)
    .option('--ties <rules>', `for warnsdorff, any of ${TIE_NAMES.join(', ')} (default: order)`)
    .option('--sizes <sides>', `such as 8, 5..12 or 10..100:10, or a list (default: ${sizes})`)
    .option(
      '--starts <which>',
      `all, or sample: ${SAMPLE_SIZE} of them past ${LARGEST_FULL_SIDE} a side (default: sample)`,
    )
    .option('--seeds <count>', `how many, for a method that draws at random (default: ${seeds})`)
    .option(
      '--average <name>',
      `for the table and the fit: ${AVERAGES.join(', ')} (default: median)`,
    );
  withLabOptions(command, Object.keys(LACKING), RUN_STEPS)
    .addHelpText('after', EXAMPLES)
    .action(runCompare);
}

async function runCompare(
  flags: CompareRequest & FormatFlag & { average?: string },
): Promise<void> {
  for (const [field, remedy] of Object.entries(LACKING)) {
    if (field in flags) throw new InputError(field, `compare takes no --${field}. ${remedy}`);
  }
  const format = formatOf(flags);
  const average = parseChoice('average', flags.average ?? 'median', AVERAGES);
  const comparison = await runWithProgress('Comparing', startCompare(planCompare(flags)));
  const exponents = (series: Series): object =>
    Object.fromEntries(
      GROWING.map((cost) => [cost, growthOf(series, cost, average)?.exponent ?? null]),
    );
  await printReport(format, {
    text: () => textOf(comparison, average),
    json: () => ({
      maxSteps: largestBudget(comparison),
      results: [...compareRecords(comparison)],
      growth: comparison.series.map((series) => ({ ...seriesName(series), ...exponents(series) })),
    }),
    csv: () => compareRecords(comparison),
  });
}

function* textOf(comparison: Comparison, average: Average): Generator<string> {
  for (const series of comparison.series) {
    yield `${methodTitle(series.problem)}. ${verdictOn(series)}`;
    yield* aligned(
      [
        [
          'size',
          'runs',
          'success',
          'moves',
          'backtracks',
          'examined',
          'to list',
          'to rate',
          'time',
        ],
        ...series.entries.map((entry) => rowOf(entry, average)),
        [
          'exponent',
          '',
          '',
          ...GROWING.map((cost) => printGrowth(growthOf(series, cost, average))),
        ],
      ],
      1,
    );
    yield '';
  }
  yield `Costs are the ${average} per run, and time the mean; ≥ marks one that the budget cut short.`;
  yield conditionsOf(comparison);
}

function rowOf(entry: Entry, average: Average): string[] {
  const size = `${entry.size}×${entry.size}`;
  const success = printEntry(entry, 'success', average);
  if (entry.status !== 'measured') return [size, '', success];
  const spread = spreadOf(entry, 'success', average);
  return [
    size,
    String(entry.runs),
    spread && spread[0] < spread[1] ? `${success} (${spread.map(percent).join(' to ')})` : success,
    ...GROWING.map((cost) => printEntry(entry, cost, average)),
  ];
}
