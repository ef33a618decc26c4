import { usesOrder, usesSeed } from '../../../methods/problems.ts';
import { methodOf } from '../../../methods/registry.ts';
import { TIE_RULES } from '../../../solvers/search/tie-rules.ts';
import { counted, formatNumber, listed } from '../../../text/words.ts';
import type { Cell } from '../../../formats/csv.ts';
import { say } from '../../../text/say.ts';
import { budgetOn, LARGEST_FULL_SIDE, runsEveryStart, SAMPLE_SIZE } from './compare-plan.ts';
import type { Comparison, Entry, Measured, Series } from './compare.ts';
import { budgetNote } from './describe.ts';
import {
  type Average,
  COSTS,
  isCost,
  isLowerBound,
  type Measure,
  printValue,
  valueOf,
} from './measures.ts';
import { RUN_STEPS } from './settings.ts';
import { fitPowerLaw, type PowerLaw, sum } from './statistics.ts';

const UNMEASURED = { pending: '…', unsupported: 'unsupported', impossible: 'no tour exists' };
const MOST_NAMED = 4;

export function printEntry(entry: Entry, measure: Measure, average: Average): string {
  return entry.status === 'measured'
    ? printValue(entry, measure, average)
    : UNMEASURED[entry.status];
}

export function measuredIn({ entries }: Series): Measured[] {
  return entries.filter((entry) => entry.status === 'measured');
}

/** The least and the greatest of the seeds' own figures; null for a single seed. */
export function spreadOf(
  { bySeed }: Measured,
  measure: Measure,
  average: Average,
): [number, number] | null {
  if (bySeed.length < 2) return null;
  // Failures add up, so one seed's are scaled to stand for all of them.
  const scale = measure === 'failures' ? bySeed.length : 1;
  const values = bySeed.map((summary) => scale * valueOf(summary, measure, average));
  return [Math.min(...values), Math.max(...values)];
}

/** A figure that the budget cut short would flatten the curve, so it is left out. */
export function growthOf(series: Series, measure: Measure, average: Average): PowerLaw | null {
  if (!isCost(measure) && measure !== 'time') return null;
  return fitPowerLaw(
    measuredIn(series)
      .filter((entry) => !isLowerBound(entry, measure, average))
      .map((entry) => [entry.size, valueOf(entry, measure, average)]),
  );
}

export function printGrowth(growth: PowerLaw | null): string {
  return growth?.exponent.toFixed(2).replace('-0.00', '0.00') ?? 'no fit';
}

/** "Stuck on 17,350 of 112,644 starts, at 68 of 72 sizes." */
export function verdictOn(series: Series): string {
  const measured = measuredIn(series);
  if (measured.length === 0) return 'Nothing was measured.';
  const [runs, solved, gaveUp] = (['runs', 'solved', 'gaveUp'] as const).map((field) =>
    sum(measured.map((entry) => entry[field])),
  );
  const all = counted(runs, measured[0].bySeed.length > 1 ? 'run' : 'start');
  if (solved === runs) return `Solved ${runs > 1 ? 'all ' : ''}${all}.`;
  const failing = measured.filter((entry) => entry.solved < entry.runs).map(({ size }) => size);
  const where =
    failing.length > MOST_NAMED
      ? `${failing.length} of ${measured.length} sizes`
      : listed(failing.map((size) => `${size}×${size}`));
  const stuck = runs - solved - gaveUp;
  const failures =
    stuck === 0
      ? `Gave up on ${formatNumber(gaveUp)}`
      : `Stuck on ${formatNumber(stuck)}${gaveUp > 0 ? ` and gave up on ${formatNumber(gaveUp)}` : ''}`;
  return `${failures} of ${all}, at ${where}.`;
}

/** How the figures were got, for the foot of a table or a chart. */
export function conditionsOf(comparison: Comparison): string {
  const { entrants, sizes, seeds } = comparison;
  const maxSteps = comparison.maxSteps ?? RUN_STEPS;
  const firstRaised = sizes.find((size) => budgetOn(comparison, size) > maxSteps);
  const samples = sizes.some((size) => !runsEveryStart(comparison, size));
  const cornered = entrants.filter(({ tie }) => TIE_RULES[tie].topLeftOnly).length;
  const orders = new Set(entrants.filter(usesOrder).map(({ order }) => order.join('')));
  return [
    entrants[0].closed && 'Closed tours.',
    cornered < entrants.length &&
      (samples
        ? `Every feasible start up to ${LARGEST_FULL_SIDE} a side, and ${SAMPLE_SIZE} seeded ones beyond.`
        : 'Every feasible start.'),
    cornered > 0 && 'Squirrel–Cull runs from the top left only.',
    orders.size === 1 && `Move order ${[...orders][0]}.`,
    orders.size > 1 && 'Each method has its own move order.',
    entrants.some(usesSeed) &&
      `${counted(seeds, 'seed')} from ${entrants[0].seed} where a method draws at random.`,
    budgetNote(maxSteps),
    firstRaised !== undefined &&
      say(
        {
          defaultMessage:
            'From {size, number}×{size, number} a tour alone needs more steps than that, so there a run also gets three steps for each move of the tour.',
        },
        { size: firstRaised },
      ),
  ]
    .filter((sentence) => sentence !== false)
    .join(' ');
}

/** The figures of an entry under their names in CSV and JSON; null where it has none. */
export function entryRecord(entry: Entry): Record<string, Cell> {
  const measured = entry.status === 'measured' ? entry : null;
  const record: Record<string, Cell> = {
    size: entry.size,
    status: entry.status,
    seeds: measured && measured.bySeed.length,
    runs: measured && measured.runs,
    solved: measured && measured.solved,
    stuck: measured && measured.runs - measured.solved - measured.gaveUp,
    gaveUp: measured && measured.gaveUp,
    successRate: measured && tidy(measured.solved / measured.runs),
  };
  for (const cost of COSTS) {
    record[`${cost}Median`] = measured && measured.median[cost];
    record[`${cost}Mean`] = measured && tidy(measured.mean[cost]);
  }
  record.msMean = measured && Number(measured.ms.toPrecision(3));
  for (const [name, measure] of [
    ['successRate', 'success'],
    ['looksMean', 'looks'],
  ] as const) {
    const spread = measured && spreadOf(measured, measure, 'mean');
    record[`${name}Low`] = spread && tidy(spread[0]);
    record[`${name}High`] = spread && tidy(spread[1]);
  }
  return record;
}

function tidy(value: number): number {
  return Number(value.toFixed(6));
}

export function seriesName({ problem: { method, tie } }: Series): Record<string, Cell> {
  return { method, tie: methodOf({ method }).takesTieRule ? tie : null };
}

export function* compareRecords({ series }: Comparison): Generator<Record<string, Cell>> {
  for (const each of series) {
    for (const entry of each.entries) yield { ...seriesName(each), ...entryRecord(entry) };
  }
}
