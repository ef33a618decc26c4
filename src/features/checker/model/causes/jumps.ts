import type { Board } from '../../../../core/board.ts';
import { stepBetween } from '../judge.ts';
import { isLeap } from '../reading/reading.ts';
import { type Cause, cause, WEIGHT } from './cause.ts';
import type { Visits } from './visits.ts';

type Step = readonly [across: number, down: number];

/** The ways in which a knight's move can leave one edge and come in at the opposite one. */
const WRAPPINGS: readonly ((board: Board, step: Step) => boolean)[] = [
  ({ cols }, [across, down]) => isLeap(across - Math.sign(across) * cols, down + Math.sign(across)),
  ({ rows }, [across, down]) => isLeap(across + Math.sign(down), down - Math.sign(down) * rows),
  ({ cols, rows }, [across, down]) => {
    const [x, y] = [across - Math.sign(across) * cols, down - Math.sign(down) * rows];
    return isLeap(x, down) || isLeap(across, y) || isLeap(x, y);
  },
];

const TABLE_LENGTH = 8;

/** What the steps that are no knight's move suggest. One alone may look like anything. */
export function causesOfJumps({ board, squares, gaps, jumps }: Visits): Cause[] {
  if (jumps.length === 0) return [];
  const stepTo = (index: number): Step => stepBetween(board, squares[index - 1], squares[index]);
  const kindsAmong = (indices: readonly number[]): number =>
    new Set(indices.map((index) => stepTo(index).join())).size;
  const ends = { from: squares[jumps[0] - 1], to: squares[jumps[0]] };
  const steps = jumps.map(stepTo);
  const moves = squares.length - 1 - gaps.length;
  const kinds = kindsAmong(jumps);
  const byCount = [WEIGHT.even, WEIGHT.fair, WEIGHT.good][jumps.length - 1] ?? WEIGHT.clear;

  const areShort = steps.every((step) => step.every((part) => Math.abs(part) <= 2));
  const wraps =
    !areShort &&
    jumps.length < 0.85 * moves &&
    WRAPPINGS.some(
      (fits) => steps.filter((step) => fits(board, step)).length >= 0.9 * steps.length,
    );
  // A table gives the same few steps again and again, where other bugs scatter them.
  const recurs = kinds <= TABLE_LENGTH && jumps.length >= 2 * kinds;
  const staysPut = steps.every(([across, down]) => across === 0 && down === 0);

  const causes: Cause[] = [];
  if (wraps) causes.push(cause('wrap', Math.max(byCount, WEIGHT.fair), { kind: 'wraps', ...ends }));
  if (staysPut) return causes;
  if (recurs || areShort || jumps.length >= 0.85 * moves) {
    const isPlain = recurs || areShort;
    const weight = wraps
      ? kinds === 1
        ? WEIGHT.even
        : 0
      : isPlain
        ? Math.max(byCount, WEIGHT.fair)
        : WEIGHT.even;
    causes.push(cause('move-table', weight, { kind: recurs ? 'sameSteps' : 'oddStep', ...ends }));
  }
  if (causes.length > 0) return causes;
  const sign = { kind: 'oddStep', ...ends } as const;
  return [cause('not-cleared', WEIGHT.thin, sign), cause('move-table', WEIGHT.thin, sign)];
}
