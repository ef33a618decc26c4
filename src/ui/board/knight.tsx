import type { ReactNode } from 'react';
import { colOf, rowOf, type Square, squareAt } from '../../core/board.ts';
import { CELL, centreOf, type Placement } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import { KnightGlyph } from '../knight-glyph.tsx';
import { useKnightDrag } from './use-knight-drag.ts';

interface Props extends Placement {
  readonly scene: Scene;
  readonly glides: boolean;
  /** The user's own picture of a knight. */
  readonly image: string | null;
  /** Makes it draggable. It is told the square dropped on, or null for off the board. */
  readonly onDrop?: (square: Square | null) => void;
}

/** A layer of its own, so that gliding does not repaint the board beneath. */
export function Knight({ scene, left, top, cell, glides, image, onDrop }: Props): ReactNode {
  const { board, path } = scene;
  const square = path[path.length - 1];
  const { offset, handlers } = useKnightDrag(
    (right, down) =>
      onDrop?.(squareAt(board, colOf(board, square) + right, rowOf(board, square) + down)),
    cell,
  );
  const [x, y] = centreOf(board, square).map(
    (centre, axis) => centre + ((offset?.[axis] ?? 0) * CELL) / cell,
  );
  return (
    <div
      className="knight knight-layer"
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

/** The knight and its tags, centred on the origin, for a parent of the class `knight`. */
export function KnightPiece({
  scene,
  cell,
  image,
}: Pick<Props, 'scene' | 'cell' | 'image'>): ReactNode {
  const visit = String(scene.path.length);
  const tagWidth = 14 + 14 * visit.length;
  return (
    <>
      {cell < 14 &&
        ['halo', 'ring'].map((part) => (
          <circle key={part} className={`locator ${part}`} r={(11 * CELL) / cell} />
        ))}
      {image ? (
        <image href={image} x={-46} y={-46} width={92} height={92} />
      ) : (
        <>
          <circle className="disc" r={42} />
          <g className="piece" transform="scale(0.95)">
            <KnightGlyph />
          </g>
        </>
      )}
      {cell >= 30 && (
        <g className="tag" transform={`translate(${49 - tagWidth / 2}, 35)`}>
          <rect x={-tagWidth / 2} y={-14} width={tagWidth} height={28} rx={14} />
          <text fontSize={21}>{visit}</text>
        </g>
      )}
      {scene.atDeadEnd && (
        <g className="blocked" transform="translate(33, -33)">
          <circle r={15} />
          <path d="M-6 -6L6 6M6 -6L-6 6" />
        </g>
      )}
    </>
  );
}
