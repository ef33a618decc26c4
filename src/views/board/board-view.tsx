import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useMemo,
  useRef,
  useState,
} from 'react';
import { type Board, boardName, colOf, rowOf, type Square, squareAt } from '../../core/board.ts';
import { CELL, fitted } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import { useRem } from '../hooks/use-rem.ts';
import { useSize } from '../hooks/use-size.ts';
import { usePointing } from '../pointing.ts';
import { BoardCanvas } from './board-canvas.tsx';
import { Chequers, MoveLines, PathLines } from './board-lines.tsx';
import { BlockedLines, CountedLines, Doom, Lit } from './board-overlay.tsx';
import { BoardSquare } from './board-square.tsx';
import { Coordinates } from './coordinates.tsx';
import { Knight } from './knight.tsx';
import { allMarks, describeSquare, specialMarks } from './square-marks.ts';
import { useBoardZoom } from './use-board-zoom.ts';
import { ZoomControls } from './zoom-controls.tsx';
import './board.css';

interface Props {
  readonly scene: Scene;
  readonly showRatings: boolean;
  /** Whether the knight slides to a new square, rather than appearing there. */
  readonly glides: boolean;
  /** A square was clicked or tapped, or Enter was pressed on it. */
  readonly onPick: (square: Square) => void;
  /** Drawn over the board, in its units. */
  readonly children?: ReactNode;
}

const LONGEST_SVG_SIDE = 20;
const MOST_UNDONE_MARKS = 400;

export const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function isLarge(board: Board): boolean {
  return Math.max(board.cols, board.rows) > LONGEST_SVG_SIDE;
}

/** Give it a key that changes with the board's size, so that its zoom and cursor start afresh. */
export function BoardView({ scene, showRatings, glides, onPick, children }: Props): ReactNode {
  const { board, path } = scene;
  const large = isLarge(board);
  const rem = useRem();
  const [frame, outer] = useSize();
  const viewport = useRef<HTMLDivElement>(null);
  const { pointed, pointAt } = usePointing();
  const [cursor, setCursor] = useState<Square | null>(null);

  const fontSize = 0.86 * rem;
  const gutter = Math.round(fontSize * (0.9 + 0.6 * String(board.rows).length));
  const size = {
    width: Math.max(0, outer.width - gutter - (large ? 2.6 * rem : 0)),
    height: Math.max(0, outer.height - Math.round(fontSize * 1.5)),
  };
  const fit = fitted(board, size.width, size.height, 11 * rem);
  const knight = path[path.length - 1];
  const zoom = useBoardZoom(viewport, large, board, fit, size, cursor ?? knight);
  const { left, top, cell } = zoom.placement;

  const marks = useMemo(() => {
    if (!large) return [...allMarks(scene, showRatings)];
    return [...specialMarks(scene, showRatings)].slice(-MOST_UNDONE_MARKS);
  }, [scene, showRatings, large]);

  const squareUnder = ({ clientX, clientY, currentTarget }: MouseEvent): Square | null => {
    const { x, y } = currentTarget.getBoundingClientRect();
    return squareAt(
      board,
      Math.floor((clientX - x - left) / cell),
      Math.floor((clientY - y - top) / cell),
    );
  };
  const point = (square: Square | null): void => {
    if (square === (pointed?.square ?? null)) return;
    const counts = showRatings && (scene.candidates ?? []).some((it) => it.square === square);
    pointAt(square === null ? null : { square, counts });
  };
  const moveCursor = (square: Square | null): void => {
    setCursor(square);
    point(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const from = cursor ?? knight;
    if (event.key in ARROWS && !event.altKey && !event.metaKey) {
      const [right, down] = ARROWS[event.key];
      moveCursor(squareAt(board, colOf(board, from) + right, rowOf(board, from) + down) ?? from);
    } else if (event.key === 'Enter' || event.key === ' ') onPick(from);
    else return;
    event.preventDefault();
  };

  return (
    <div ref={frame} className="board">
      <svg className="board-margin" style={{ left: gutter }} aria-hidden="true">
        <Coordinates board={board} fontSize={fontSize} {...zoom.placement} {...size} />
      </svg>
      <div
        ref={viewport}
        className="board-viewport"
        data-zooms={large || undefined}
        style={{ left: gutter, ...size }}
        role="application"
        aria-label={`${boardName(board)} board. Arrow keys move over the squares, and Enter picks one.`}
        tabIndex={0}
        onFocus={(event) => {
          event.stopPropagation();
          moveCursor(knight);
        }}
        onBlur={() => setCursor(null)}
        onKeyDown={onKeyDown}
        // A click must not take the focus, or the arrow keys would stop stepping.
        onMouseDown={(event) => {
          event.preventDefault();
          if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        }}
        onPointerMove={large ? (event) => point(squareUnder(event)) : undefined}
        onClick={(event) => {
          const square = squareUnder(event);
          if (square === null) return;
          point(square);
          onPick(square);
        }}
      >
        {large && size.width > 0 && <BoardCanvas scene={scene} {...zoom.placement} {...size} />}
        <svg {...size} aria-hidden="true">
          <g transform={`translate(${left},${top}) scale(${cell / CELL})`}>
            {!large && <Chequers board={board} />}
            {!large && <PathLines scene={scene} />}
            <BlockedLines scene={scene} />
            <MoveLines scene={scene} />
            <CountedLines scene={scene} />
            {marks.map(([square, mark]) => (
              <BoardSquare
                key={square}
                board={board}
                square={square}
                radius={cell < 36 ? 38 : 26}
                {...mark}
              />
            ))}
            <g className="board-overlay">
              <Doom scene={scene} />

              {children}
              <Lit scene={scene} />
            </g>
          </g>
        </svg>
        <Knight scene={scene} glides={glides} {...zoom.placement} />
        <span className="visually-hidden" aria-live="polite">
          {cursor !== null && describeSquare(scene, cursor, showRatings)}
        </span>
      </div>
      {large && <ZoomControls zoom={zoom} />}
    </div>
  );
}
