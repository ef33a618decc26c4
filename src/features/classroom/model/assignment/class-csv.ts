import {
  accuracy,
  helpIn,
  SLIP_NAMES,
  slipsOf,
  STAGE_NAMES,
} from '../../../practice/model/index.ts';
import { type Cell, csvLine } from '../../../../formats/csv.ts';
import { commonSlips, type Gradebook, type Row } from './gradebook.ts';
import { stagesOf } from './marking.ts';

export const CONTESTED = 'Another file under this name has other answers';

export function percentOf({ score }: Row, points: number): number {
  return Math.round((100 * score) / points);
}

/** Counts have columns of their own, because a spreadsheet would take "3/5" for a date. */
export function classCsv({ variants: { assignment, points }, rows }: Gradebook): string {
  type Column = readonly [heading: string, cell: (row: Row) => Cell];
  const stages = stagesOf(assignment);
  const helped: Column[] = [
    ['Hints', ({ card }) => helpIn(card).hints],
    ['Answers revealed', ({ card }) => helpIn(card).revealed],
  ];
  const columns: Column[] = [
    ['Name', ({ result }) => result.name],
    ['Score', ({ score }) => score],
    ['Out of', () => points],
    ['Percent', (row) => percentOf(row, points)],
    ['Answered', ({ answered }) => answered],
    ['Finished', ({ answered }) => (answered === points ? 'yes' : 'no')],
    ...stages.flatMap((stage): Column[] => [
      [`${STAGE_NAMES[stage]} (right)`, ({ card }) => accuracy(card, stage).right],
      [`${STAGE_NAMES[stage]} (answered)`, ({ card }) => accuracy(card, stage).asked],
    ]),
    ...(assignment.hints && stages.length > 0 ? helped : []),
    ['Variant', ({ variant }) => variant],
    ['File', ({ file }) => file],
    ['Note', ({ contested }) => (contested ? CONTESTED : '')],
    ...commonSlips(rows).map(({ kind }): Column => [
      `Slip: ${SLIP_NAMES[kind]}`,
      ({ card }) => slipsOf(card).filter(({ slip }) => slip.kind === kind).length,
    ]),
  ];
  const body = rows.map((row) => columns.map(([, cell]) => cell(row)));
  return [columns.map(([heading]) => heading), ...body].map(csvLine).join('');
}
