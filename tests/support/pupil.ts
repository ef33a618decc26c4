import { type Board, squareName } from '../../src/core/board.ts';
import {
  type AssignmentFields,
  parseAssignment,
} from '../../src/features/classroom/model/assignment/assignment.ts';
import { parseSquare } from '../../src/core/fields.ts';
import type { PracticeEvent } from '../../src/features/practice/model/attempt.ts';
import type { Result } from '../../src/features/classroom/model/assignment/result-file.ts';
import { finish } from '../../src/core/run.ts';
import {
  variantFor,
  type Variants,
  variantsOf,
} from '../../src/features/classroom/model/assignment/variants.ts';
import { student } from './student.ts';

export const set = (fields: AssignmentFields) => finish(variantsOf(parseAssignment(fields)));

export const names = (board: Board, squares: readonly number[]) =>
  squares.map((square) => squareName(board, square));

/** The paper student, standing at the end of this path on a square board. */
export function studentAfter(side: number, path: readonly string[]) {
  const paper = student(side, path[0]);
  paper.path.push(...path.slice(1));
  return paper;
}

/** A faultless result for a Warnsdorff assignment that allows any tie, worked by the paper student. */
export function faultless(variants: Variants, name: string): Result {
  const { assignment } = variants;
  const { board, moves, skip } = assignment;
  const paper = studentAfter(board.cols, names(board, variantFor(variants, name).task.path));
  const tap = (square: string) =>
    ({ type: 'SQUARE', square: parseSquare('', square, board) }) as const;
  const events: PracticeEvent[] = [];
  for (let move = 0; move < moves; move++) {
    if (!skip.includes('reach')) events.push(...paper.candidates().map(tap), { type: 'DONE' });
    for (const square of skip.includes('rate') ? [] : paper.candidates())
      events.push(tap(square), { type: 'NUMBER', value: paper.rating(square) });
    events.push(tap(paper.best()));
    paper.path.push(paper.best());
  }
  return { assignment, name, events };
}

/** The same, but the first rating counts the knight's own square before it is put right. */
export function withSlip(variants: Variants, name: string): Result {
  const { events, ...rest } = faultless(variants, name);
  const first = events.find((event) => event.type === 'NUMBER')!;
  return {
    ...rest,
    events: events.toSpliced(events.indexOf(first), 0, { ...first, value: first.value + 1 }),
  };
}
