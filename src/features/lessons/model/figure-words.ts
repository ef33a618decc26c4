import { type Board, type Square, squareName } from '../../../core/board.ts';
import type { Figure, Ink } from '../../../methods/figure.ts';

/** As the lessons name them. */
const COLOURS: Readonly<Record<Ink, string>> = {
  plain: 'grey',
  candidate: 'amber',
  chosen: 'green',
  failed: 'red',
  a: 'blue',
  b: 'magenta',
  c: 'teal',
  d: 'brown',
};

/** A figure's outlines and lines, for a screen reader. A web of single moves is left out. */
export function figureInWords(board: Board, { rings = [], lines = [] }: Figure): string {
  const names = (squares: readonly Square[]): string =>
    squares.map((square) => squareName(board, square)).join(', ');
  const outlined = [...new Set(rings.map(({ ink }) => ink))].map((ink) => {
    const squares = rings.filter((ring) => ring.ink === ink).map(({ square }) => square);
    return `Outlined in ${COLOURS[ink]}: ${names(squares)}.`;
  });
  const joined = lines
    .filter(({ squares, style }) => squares.length > (style === 'bold' ? 1 : 2))
    .map(({ squares, ink }) => `Joined in ${COLOURS[ink]}: ${names(squares)}.`);
  return [...outlined, ...joined].join(' ');
}
