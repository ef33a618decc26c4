import { type Board, type Square, squareName } from '../../../core/board.ts';
import type { Figure, Ink } from '../../../methods/figure.ts';
import { say } from '../../../text/say.ts';
import { listed } from '../../../text/words.ts';

/** As the lessons name them. */
const COLOURS: Readonly<Record<Ink, string>> = {
  plain: say({ defaultMessage: 'grey', description: 'The colour of a line or an outline' }),
  candidate: say({ defaultMessage: 'orange', description: 'The colour of a line or an outline' }),
  chosen: say({ defaultMessage: 'green', description: 'The colour of a line or an outline' }),
  failed: say({ defaultMessage: 'red', description: 'The colour of a line or an outline' }),
  a: say({ defaultMessage: 'blue', description: 'The colour of a line or an outline' }),
  b: say({ defaultMessage: 'pink', description: 'The colour of a line or an outline' }),
  c: say({ defaultMessage: 'teal', description: 'The colour of a line or an outline' }),
  d: say({ defaultMessage: 'brown', description: 'The colour of a line or an outline' }),
};

/** A figure's outlines and lines, for a screen reader. A web of single moves is left out. */
export function figureInWords(board: Board, { rings = [], lines = [] }: Figure): string {
  const names = (squares: readonly Square[]): string[] =>
    squares.map((square) => squareName(board, square));
  const outlined = [...new Set(rings.map(({ ink }) => ink))].map((ink) => {
    const squares = rings.filter((ring) => ring.ink === ink).map(({ square }) => square);
    return say(
      { defaultMessage: 'Outlined in {colour}: {squares}.' },
      { colour: COLOURS[ink], squares: listed(names(squares)) },
    );
  });
  const joined = lines
    .filter(({ squares, style }) => squares.length > (style === 'bold' ? 1 : 2))
    .map(({ squares, ink }) =>
      say(
        { defaultMessage: 'A line in {colour} goes through {squares}.' },
        { colour: COLOURS[ink], squares: listed(names(squares)) },
      ),
    );
  return [...outlined, ...joined].join(' ');
}
