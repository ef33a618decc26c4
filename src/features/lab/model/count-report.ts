import { boardName, squareName } from '../../../core/board.ts';
import { counted, formatNumber } from '../../../text/words.ts';
import type { Cell } from '../../../formats/csv.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import type { Count } from './count.ts';
import { publishedCount } from './published.ts';
import { sum } from './statistics.ts';

/** Null unless every start's count is complete. */
export function totalOf({ starts }: Count): { tours: number; obedient: number } | null {
  if (starts.some(({ tours }) => tours === null)) return null;
  return {
    tours: sum(starts.map(({ tours }) => tours ?? 0)),
    obedient: sum(starts.map(({ obedient }) => obedient ?? 0)),
  };
}

export function countSummary(count: Count): string {
  const { problem, each, maxSteps, starts } = count;
  const { board, closed, path } = problem;
  const total = totalOf(count);
  if (!total) {
    const gaveUp = starts.filter(({ status }) => status === 'gaveUp').length;
    if (gaveUp === 0) return 'The count is unfinished, so there is no total.';
    const where = each ? ` from ${counted(gaveUp, 'start')}` : '';
    return `Gave up${where} at the limit of ${counted(maxSteps, 'step')}, so the count is not known. ${publishedCount(board, closed) ?? ''}`.trim();
  }
  if (starts.every(({ status }) => status === 'impossible')) return whyImpossible(problem) ?? '';
  const origin = each
    ? 'from all starts together'
    : path.length > 1
      ? 'that begin with this path'
      : `from ${squareName(board, problem.start)}`;
  const tours = `${boardName(board)} has ${counted(total.tours, closed ? 'closed tour' : 'tour')} ${origin}`;
  const circuits = total.tours / 2 / starts.length;
  const cycles =
    closed && path.length < 2 ? `: ${counted(circuits, 'circuit')}, each both ways` : '';
  const obey = total.obedient === 1 ? 'obeys' : 'obey';
  return `${tours}${cycles}. Of these, ${formatNumber(total.obedient)} ${obey} Warnsdorff’s rule at every move.`;
}

export function countRecords({ problem, starts }: Count): Record<string, Cell>[] {
  return starts.map(({ start, status, tours, obedient }) => ({
    start: squareName(problem.board, start),
    status,
    tours,
    warnsdorffTours: obedient,
  }));
}
