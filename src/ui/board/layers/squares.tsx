import { memo, type ReactNode, useId } from 'react';
import type { Board } from '../../../core/board.ts';
import { CELL, chequerOutline, isDark, sizeOf } from '../../../formats/geometry.ts';
import type { Look } from '../../../platform/storage/look.ts';
import { classes } from '../../classes.ts';
import styles from './squares.module.css';

interface Props {
  readonly board: Board;
  readonly look: Look;
}

/** The squares, as the user has chosen to see them. */
export function Squares({ board, look }: Props): ReactNode {
  return hasSquareImages(look) ? (
    <SquareImages board={board} look={look} />
  ) : (
    <Chequers board={board} />
  );
}

export const Chequers = memo(function Chequers({
  board,
  className,
}: {
  board: Board;
  className?: string;
}): ReactNode {
  return (
    <>
      <rect className={classes(styles.lightSquares, className)} {...sizeOf(board)} />
      <path className={classes(styles.darkSquares, className)} d={chequerOutline(board, 'dark')} />
    </>
  );
});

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
const SquareImages = memo(function SquareImages({ board, look }: Props): ReactNode {
  const pattern = useId();
  const size = sizeOf(board);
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
      <rect {...size} className={styles.veil} />
    </>
  );
});
