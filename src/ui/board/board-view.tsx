import { type MouseEvent, type ReactNode, useId, useMemo, useRef } from 'react';
import { type Board, boardName, type Square, squareAt } from '../../core/board.ts';
import { CELL, centreOf, fitted } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import { useLook } from '../hooks/use-look.ts';
import { useRem } from '../hooks/use-rem.ts';
import { useSize } from '../hooks/use-size.ts';
import { usePointing } from '../pointing.ts';
import { BoardCanvas } from './board-canvas.tsx';
import { Chequers, MoveLines, PathLines } from './board-lines.tsx';
import { At, BlockedLines, CountedLines, PruneMarks, Lit, Outline } from './board-overlay.tsx';
import { BoardRows } from './board-rows.tsx';
import { Coordinates } from './coordinates.tsx';
import { FigureLayer } from './figure-layer.tsx';
import { Knight } from './knight.tsx';
import { hasSquareImages, SquareImages } from './square-images.tsx';
import { allMarks, fewMarks, type SquareMark } from './square-marks.ts';
import { type ArrowUse, useBoardCursor } from './use-board-cursor.ts';
import { useBoardZoom } from './use-board-zoom.ts';
import { useFollowingScroll } from './use-following-scroll.ts';
import { ZoomControls } from './zoom-controls.tsx';
import './board.css';

interface Props {
  readonly scene: Scene;
  readonly showRatings: boolean;
  /** Whether the knight slides to a new square, rather than appearing there. */
  readonly glides: boolean;
  /** A square was clicked or tapped, or Enter was pressed on it. */
  readonly onPick: (square: Square) => void;
  /** Marks that take the place of the scene's own. */
  readonly marks?: ReadonlyMap<Square, SquareMark>;
  /** The smallest side for a square, in pixels. */
  readonly leastCell?: number;
  /** Makes the knight draggable. */
  readonly onDrop?: (square: Square | null) => void;
  readonly arrows?: ArrowUse;
  /** Where the keyboard's cursor starts, if not on the knight. */
  readonly home?: Square;
  /** Keeps a screen reader from being flooded during play. */
  readonly silent?: boolean;
  /** Drawn over the board, in its units. */
  readonly children?: ReactNode;
}

const LONGEST_SVG_SIDE = 20;

export function isLarge(board: Board): boolean {
  return Math.max(board.cols, board.rows) > LONGEST_SVG_SIDE;
}

/** Give it a key that changes with the board's size, so that its zoom and cursor start afresh. */
export function BoardView(props: Props): ReactNode {
  const {
    scene,
    showRatings,
    glides,
    onPick,
    onDrop,
    arrows = 'focus',
    leastCell = 0,
    children,
  } = props;
  const { board, path } = scene;
  const large = isLarge(board);
  const look = useLook();
  const rem = useRem();
  const [frame, outer] = useSize();
  const viewport = useRef<HTMLDivElement>(null);
  const id = useId();
  const { pointed, pointAt } = usePointing();
  const point = (square: Square | null): void => {
    if (square === (pointed?.square ?? null)) return;
    const counts = showRatings && (scene.candidates ?? []).some((it) => it.square === square);
    pointAt(square === null ? null : { square, counts });
  };
  const knight = path.at(-1) ?? 0;
  const [cursor, keys] = useBoardCursor({
    viewport,
    board,
    arrows,
    onPick,
    home: props.home ?? knight,
    onMove: point,
  });

  const fontSize = 0.86 * rem;
  const gutter = Math.round(fontSize * (0.9 + 0.6 * String(board.rows).length));
  const room = {
    width: Math.max(0, outer.width - gutter - (large ? 2.6 * rem : 0)),
    height: Math.max(0, outer.height - Math.round(fontSize * 1.5)),
  };
  // A large board zooms. A small one whose squares must be larger than will fit scrolls.
  const cramped = fitted(board, room.width, room.height, Infinity).cell < leastCell;
  const fixed = large ? null : (look.squareSize ?? (cramped ? leastCell : null));
  const size = {
    width: Math.max((fixed ?? 0) * board.cols, room.width),
    height: Math.max((fixed ?? 0) * board.rows, room.height),
  };
  const fit = fitted(board, size.width, size.height, fixed ?? 11 * rem);
  const zoom = useBoardZoom(viewport, large, board, fit, size, cursor ?? knight);
  const { left, top, cell } = zoom.placement;
  const placed = `translate(${left},${top}) scale(${cell / CELL})`;

  const marks = useMemo(() => {
    const own = large ? fewMarks(scene, showRatings) : allMarks(scene, showRatings);
    return new Map([...own, ...(props.marks ?? [])]);
  }, [scene, showRatings, large, props.marks]);
  const pictured = hasSquareImages(look);

  const [focusX, focusY] = centreOf(board, cursor ?? props.home ?? knight).map(
    (units) => (units * cell) / CELL,
  );
  const [scroller, scroll] = useFollowingScroll(
    fixed !== null,
    left + focusX,
    top + focusY,
    4.5 * cell,
    room,
  );

  const squareUnder = ({ clientX, clientY, currentTarget }: MouseEvent): Square | null => {
    const { x, y } = currentTarget.getBoundingClientRect();
    return squareAt(
      board,
      Math.floor((clientX - x - left) / cell),
      Math.floor((clientY - y - top) / cell),
    );
  };

  return (
    <div ref={frame} className="board" data-theme={look.theme} data-first={look.firstSquare}>
      <svg className="board-margin" style={{ left: gutter }} aria-hidden="true">
        <Coordinates
          board={board}
          fontSize={fontSize}
          cell={cell}
          left={left - scroll[0]}
          top={top - scroll[1]}
          {...room}
        />
      </svg>
      <div
        ref={scroller}
        className="board-scroller"
        data-scrolls={fixed ?? undefined}
        style={{ left: gutter, ...room }}
      >
        <div
          ref={viewport}
          className="board-viewport"
          data-zooms={large || undefined}
          style={size}
          role="grid"
          aria-rowcount={board.rows}
          aria-colcount={board.cols}
          aria-activedescendant={cursor === null || props.silent ? undefined : id + cursor}
          aria-label={`${boardName(board)} board.${arrows === 'none' ? '' : ' Arrow keys move over the squares, and Enter picks one.'}`}
          tabIndex={arrows === 'none' ? undefined : 0}
          onFocus={keys.onFocus}
          onBlur={keys.onBlur}
          onKeyDown={keys.onKeyDown}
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
          {pictured && (
            <svg {...size} aria-hidden="true">
              <g transform={placed}>
                <SquareImages board={board} look={look} />
              </g>
            </svg>
          )}
          {large && size.width > 0 && (
            <BoardCanvas scene={scene} look={look} {...zoom.placement} {...size} />
          )}
          <svg {...size} role="none">
            <g transform={placed}>
              {!large && !pictured && <Chequers board={board} />}
              {!large && <PathLines scene={scene} />}
              {scene.figure && <FigureLayer board={board} path={path} figure={scene.figure} />}
              <BlockedLines scene={scene} />
              <MoveLines scene={scene} />
              <CountedLines scene={scene} />
              <BoardRows
                scene={scene}
                marks={marks}
                id={id}
                cursor={cursor}
                radius={cell < 36 ? 38 : 26}
              />
              <g className="board-overlay" aria-hidden="true">
                <PruneMarks scene={scene} />
                {children}
                <Lit scene={scene} />
                {cursor !== null && (
                  <At board={board} square={cursor} className="lit cursor">
                    <Outline />
                  </At>
                )}
              </g>
            </g>
          </svg>
          {path.length > 0 && (
            <Knight
              scene={scene}
              glides={glides}
              onDrop={onDrop}
              image={look.knightImage}
              {...zoom.placement}
            />
          )}
        </div>
      </div>
      {large && <ZoomControls zoom={zoom} />}
    </div>
  );
}
