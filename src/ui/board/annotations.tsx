import type { ReactNode } from 'react';
import type { Board, Square } from '../../core/board.ts';
import { landing, MOVE_CODES } from '../../core/moves.ts';
import { At, Outline } from './board-overlay.tsx';
import styles from './annotations.module.css';

interface RingProps {
  readonly board: Board;
  readonly squares: readonly Square[];
  /** `counted` is dashed blue, `wrong` solid vermilion and `good` solid green. */
  readonly tone: 'counted' | 'wrong' | 'good';
}

export function Rings({ board, squares, tone }: RingProps): ReactNode {
  return squares.map((square) => (
    <At key={square} board={board} square={square} data-ring={tone}>
      <Outline tone={tone} inset={5} />
    </At>
  ));
}

/** The code of each move from a square, in the corner of the square where it lands. */
export function MoveCodes({
  board,
  from,
  only,
}: {
  board: Board;
  from: Square;
  only?: readonly Square[];
}): ReactNode {
  return MOVE_CODES.map((code) => {
    const square = landing(board, from, code);
    if (square === null || only?.includes(square) === false) return null;
    return (
      <At key={code} board={board} square={square} className={styles.moveCode}>
        <rect x={10} y={20} width={38} height={28} rx={7} />
        <text x={29} y={34} fontSize={21}>
          #{code}
        </text>
      </At>
    );
  });
}
