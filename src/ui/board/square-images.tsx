import { memo, type ReactNode, useId } from 'react';
import type { Board } from '../../core/board.ts';
import { CELL, isDark } from '../../formats/geometry.ts';
import type { Look } from '../../platform/storage/look.ts';

const TILES = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

export function hasSquareImages({ lightImage, darkImage }: Look): boolean {
  return lightImage !== null || darkImage !== null;
}

/** The chequers in the user's own images, under a veil that keeps lines clear on any of them. */
export const SquareImages = memo(function SquareImages({
  board,
  look,
}: {
  board: Board;
  look: Look;
}): ReactNode {
  const pattern = useId();
  const size = { width: board.cols * CELL, height: board.rows * CELL };
  const cornerIsDark = isDark(board, 0) === (look.firstSquare === 'dark');
  return (
    <>
      <pattern id={pattern} width={2 * CELL} height={2 * CELL} patternUnits="userSpaceOnUse">
        {TILES.map(([col, row]) => {
          const dark = cornerIsDark === (col === row);
          const tile = { x: col * CELL, y: row * CELL, width: CELL, height: CELL };
          const image = dark ? look.darkImage : look.lightImage;
          return (
            <g key={`${col} ${row}`}>
              <rect {...tile} fill={dark ? 'var(--dark-shade)' : 'var(--light-shade)'} />
              {image && <image {...tile} href={image} />}
            </g>
          );
        })}
      </pattern>
      <rect {...size} fill={`url(#${pattern})`} />
      <rect {...size} className="veil" />
    </>
  );
});
