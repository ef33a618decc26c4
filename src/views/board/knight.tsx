import type { ReactNode } from 'react';
import { CELL, centreOf, type Placement } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import { KnightGlyph } from '../knight-glyph.tsx';

interface Props extends Placement {
  readonly scene: Scene;
  readonly glides: boolean;
}

/** A layer of its own, so that gliding does not repaint the board beneath. */
export function Knight({ scene, left, top, cell, glides }: Props): ReactNode {
  const { board, path } = scene;
  const [x, y] = centreOf(board, path[path.length - 1]);
  const visit = String(path.length);
  const tagWidth = 14 + 14 * visit.length;
  return (
    <div
      className="knight knight-layer"
      aria-hidden="true"
      data-dead-end={scene.atDeadEnd || undefined}
      data-glides={glides || undefined}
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
        {cell < 14 &&
          ['halo', 'ring'].map((part) => (
            <circle key={part} className={`locator ${part}`} r={(11 * CELL) / cell} />
          ))}
        <circle className="disc" r={42} />
        <g className="piece" transform="scale(0.95)">
          <KnightGlyph />
        </g>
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
      </svg>
    </div>
  );
}
