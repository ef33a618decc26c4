import type { ReactNode, SVGProps } from 'react';
import type { Board } from '../../core/board.ts';
import { sizeOf } from '../../formats/geometry.ts';

interface Props extends SVGProps<SVGSVGElement> {
  readonly board: Board;
  /** What it shows, in words. Without them, screen readers skip it. */
  readonly label?: string;
}

/** An SVG that a board fills exactly. Its children are layers. */
export function BoardSvg({ board, label, ...rest }: Props): ReactNode {
  const { width, height } = sizeOf(board);
  const spoken = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <svg viewBox={`0 0 ${width} ${height}`} {...spoken} {...rest} />;
}
