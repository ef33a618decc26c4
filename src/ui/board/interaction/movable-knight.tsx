import type { ReactNode } from 'react';
import type { Square } from '../../../core/board.ts';
import { CELL, centreOf, type Placement, squareBeside } from '../../../formats/geometry.ts';
import { KnightPiece, type KnightProps } from '../layers/knight.tsx';
import { useKnightDrag } from './use-knight-drag.ts';
import styles from './movable-knight.module.css';

interface Props extends KnightProps, Placement {
  readonly glides: boolean;
  /** Makes it draggable. It is told the square dropped on, or null for off the board. */
  readonly onDrop?: (square: Square | null) => void;
}

/** An element of its own, so that gliding does not repaint the board beneath. */
export function MovableKnight({ scene, left, top, cell, glides, image, onDrop }: Props): ReactNode {
  const { board, path } = scene;
  const square = path[path.length - 1];
  const { offset, handlers } = useKnightDrag(
    (right, down) => onDrop?.(squareBeside(board, square, [right, down])),
    cell,
  );
  const [x, y] = centreOf(board, square).map(
    (centre, axis) => centre + ((offset?.[axis] ?? 0) * CELL) / cell,
  );
  return (
    <div
      className={styles.knightLayer}
      data-piece="knight"
      aria-hidden="true"
      data-dead-end={scene.atDeadEnd || undefined}
      data-glides={(glides && !offset) || undefined}
      data-draggable={onDrop && ''}
      {...(onDrop && handlers)}
      // In percent of its own side, so that zooming or resizing is not taken for a move.
      style={{
        left,
        top,
        width: cell,
        height: cell,
        transform: `translate(${x - CELL / 2}%, ${y - CELL / 2}%)`,
      }}
    >
      <svg viewBox={`${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`}>
        <KnightPiece scene={scene} cell={cell} image={image} />
      </svg>
    </div>
  );
}
