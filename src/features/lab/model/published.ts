import { type Board, boardName } from '../../../core/board.ts';

type Figures = Readonly<Record<string, readonly [count: bigint, sequence: string]>>;

// From the On-Line Encyclopedia of Integer Sequences, by short side and long. They are only ever
// quoted, for boards that take too long to count.
const DIRECTED_TOURS: Figures = {
  '5x8': [36_122_108n, 'A083386, doubled'],
  '6x7': [779_938_932n, 'A306281, doubled'],
  '7x7': [165_575_218_320n, 'A165134'],
  '8x8': [19_591_828_170_979_904n, 'A165134'],
};
const CIRCUITS: Figures = {
  '5x8': [44_202n, 'A175855'],
  '6x7': [1_067_638n, 'A175881'],
  '6x8': [55_488_142n, 'A175881'],
  '8x8': [13_267_364_410_532n, 'A001230'],
};

export function publishedCount(board: Board, closed: boolean): string | null {
  const key = `${Math.min(board.cols, board.rows)}x${Math.max(board.cols, board.rows)}`;
  const figures = closed ? CIRCUITS : DIRECTED_TOURS;
  if (!(key in figures)) return null;
  const [count, sequence] = figures[key];
  const [once, twice] = [count, 2n * count].map((figure) => figure.toLocaleString('en-US'));
  const figure = closed
    ? `${once} circuits, which is ${twice} closed tours from any start`
    : `${once} tours from all starts together`;
  return `The published figure for ${boardName(board)} is ${figure} (OEIS ${sequence}).`;
}
