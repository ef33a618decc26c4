import { METHOD_NAMES, METHOD_OPTIONS, type MethodName } from '../../../core/method-options.ts';
import { parseBoard } from '../../../core/fields.ts';
import { InputError } from '../../../core/input-error.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Cell } from '../../../formats/csv.ts';
import { type ComparePlan, planCompare, takesSize } from './compare-plan.ts';
import { entryRecord, printEntry } from './compare-report.ts';
import type { Comparison, Entry } from './compare.ts';
import { percent } from './describe.ts';

export interface ClassificationRequest {
  readonly board?: string | number;
  readonly seed?: string | number;
  readonly maxSteps?: string | number;
}

interface Traits {
  readonly family: string;
  readonly form: string;
  readonly guarantee: string;
  /** In the side N, by analysis. */
  readonly growth: string;
}

const TRAITS: Readonly<Record<MethodName, Traits>> = {
  warnsdorff: {
    family: 'Greedy, with backtracking',
    form: 'Iterative rule; recursive to backtrack',
    guarantee: 'Finds a tour if one exists, given time',
    growth: 'N² if it never backtracks; else exponential',
  },
  plain: {
    family: 'Backtracking',
    form: 'Recursive',
    guarantee: 'Finds a tour if one exists, given time',
    growth: 'Exponential',
  },
  random: {
    family: 'Greedy, by chance alone',
    form: 'Iterative',
    guarantee: 'None: it nearly always sticks',
    growth: 'At most N²',
  },
  'd-algorithm': {
    family: 'Greedy',
    form: 'Iterative',
    guarantee: 'None, but its table D tours 8×8 from every start',
    growth: 'N²',
  },
  euler: {
    family: 'Repair',
    form: 'Iterative',
    guarantee: 'None: it may restart, and in the end give up',
    growth: 'Each try costs at most a fixed power of N',
  },
  vandermonde: {
    family: 'Symmetry',
    form: 'Iterative, with retreats',
    guarantee: 'A closed tour from every start',
    growth: 'Searches only N²/4 squares',
  },
  collini: {
    family: 'Partition',
    form: 'Iterative',
    guarantee: 'A tour from every start',
    growth: 'One size only',
  },
  roget: {
    family: 'Partition',
    form: 'Iterative, with a recursive look-ahead',
    guarantee: 'A tour from every start to any end of the other colour',
    growth: 'One size only',
  },
  divide: {
    family: 'Divide and conquer',
    form: 'Iterative splices; a recursive search of the core',
    guarantee: 'Finds a tour whenever one exists',
    growth: 'N²',
  },
};

export interface ClassifiedMethod extends Traits {
  readonly method: MethodName;
  readonly boards: string;
  readonly entry: Entry;
}

/** It is a comparison, on one board, of every method that takes that board. */
export function planClassification({
  board = 8,
  seed,
  maxSteps,
}: ClassificationRequest): ComparePlan {
  const { cols, rows } = parseBoard(board, LIMITS.pageSide);
  if (cols !== rows) {
    throw new InputError(
      'board',
      `the methods are measured on a square board. Use ${cols}x${cols}.`,
    );
  }
  const methods = METHOD_NAMES.filter((method) => takesSize(method, cols));
  return planCompare({ methods, sizes: cols, seed, maxSteps });
}

export function classify(comparison: Comparison | null): ClassifiedMethod[] {
  return METHOD_NAMES.map((method) => ({
    method,
    ...TRAITS[method],
    boards: METHOD_OPTIONS[method].boards?.names.replace('a board of up', 'Up') ?? 'Any',
    entry: comparison?.series.find(({ problem }) => problem.method === method)?.entries[0] ?? {
      size: comparison?.sizes[0] ?? 0,
      status: comparison ? 'unsupported' : 'pending',
    },
  }));
}

/** A run that gave up says nothing against a guarantee, so the rate owns up to any. */
export function printSuccess(entry: Entry): string {
  const rate = printEntry(entry, 'success', 'median');
  if (entry.status !== 'measured' || entry.gaveUp === 0) return rate;
  const which = entry.gaveUp === entry.runs ? 'every run' : percent(entry.gaveUp / entry.runs);
  return `${rate} (${which} gave up at the step budget)`;
}

export function classificationRecords(comparison: Comparison): Record<string, Cell>[] {
  return classify(comparison).map(({ entry, ...traits }) => ({ ...traits, ...entryRecord(entry) }));
}
