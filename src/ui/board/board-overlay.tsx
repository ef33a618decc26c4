import type { ReactNode, SVGProps } from 'react';
import type { Board, Square } from '../../core/board.ts';
import { CELL, centreOf, type Point } from '../../formats/geometry.ts';
import styles from './board-overlay.module.css';

interface Props extends SVGProps<SVGGElement> {
  readonly board: Board;
  readonly square: Square;
}

/** Its children are drawn with the centre of a square as their origin. */
export function At({ board, square, ...rest }: Props): ReactNode {
  return <g transform={`translate(${centreOf(board, square).join()})`} {...rest} />;
}

/** The attributes of a box that reaches `half` each way from a point. */
export function box(
  half: number,
  [x, y]: Point = [0, 0],
): Record<'x' | 'y' | 'width' | 'height', number> {
  return { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
}

interface OutlineProps {
  readonly inset?: number;
  /** Without one, it is drawn as its parent says. */
  readonly tone?: 'lit' | 'counted' | 'wrong' | 'good';
}

export function Outline({ inset = 4, tone }: OutlineProps): ReactNode {
  return (
    <rect
      className={tone && styles.outline}
      data-outline={tone}
      {...box(CELL / 2 - inset)}
      rx={10}
    />
  );
}
