import type { Square } from '../core/board.ts';
import type { Rectangle } from '../solvers/divide/blocks.ts';
import type { Tone } from './narration.ts';

/** Four colours that tell letters or circuits apart, and mean nothing else. */
export const HUES = ['a', 'b', 'c', 'd'] as const;
export type Ink = Tone | (typeof HUES)[number];

export interface FigureLine {
  readonly squares: readonly Square[];
  readonly ink: Ink;
  readonly style: 'bold' | 'thin' | 'faint' | 'dashed';
}

export interface FigureLetter {
  readonly square: Square;
  readonly text: string;
  readonly ink: Ink;
}

/** A drawing on a board, listed from the back to the front. */
export interface Figure {
  /** Outlined, and tinted unless they are plain. */
  readonly areas?: readonly { readonly rectangle: Rectangle; readonly ink: Ink }[];
  readonly lines?: readonly FigureLine[];
  readonly rings?: readonly { readonly square: Square; readonly ink: Ink }[];
  readonly letters?: readonly FigureLetter[];
  /** Leave out the visit numbers, which would hide the lines that matter here. */
  readonly bare?: boolean;
}

export function line(
  squares: readonly Square[],
  ink: Ink,
  style: FigureLine['style'] = 'bold',
): FigureLine {
  return { squares, ink, style };
}

export function polygon(
  squares: readonly Square[],
  ink: Ink,
  style: FigureLine['style'],
): FigureLine {
  return line([...squares, squares[0]], ink, style);
}

export function rings(squares: readonly Square[], ink: Ink): { square: Square; ink: Ink }[] {
  return squares.map((square) => ({ square, ink }));
}
