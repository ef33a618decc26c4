import type { ReactNode, Ref } from 'react';
import { CELL } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import { useLook } from '../hooks/use-look.ts';
import { Chequers, MoveLines, PathLines } from './board-lines.tsx';
import { At, BlockedLines, PruneMarks } from './board-overlay.tsx';
import { BoardRows } from './board-rows.tsx';
import { Coordinates } from './coordinates.tsx';
import { FigureLayer } from './figure-layer.tsx';
import { KnightPiece } from './knight.tsx';
import { hasSquareImages, SquareImages } from './square-images.tsx';
import { allMarks, fewMarks } from './square-marks.ts';
import './board.css';

interface Props {
  readonly ref?: Ref<SVGSVGElement>;
  readonly scene: Scene;
  readonly showRatings: boolean;
  readonly title: string;
}

// In pixels.
const LARGEST_CELL = 64;
const LONGEST_SIDE = 1200;
const SMALLEST_WITH_NUMBERS = 30;
const FONT_SIZE = 18;
const MARGIN = 12;

/** A whole scene as one still SVG, whatever the size of its board. */
export function BoardPicture({ ref, scene, showRatings, title }: Props): ReactNode {
  const { board, path, figure } = scene;
  const look = useLook();
  const cell = Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(board.cols, board.rows)));
  const numbered = cell >= SMALLEST_WITH_NUMBERS;
  const marks = numbered ? allMarks(scene, showRatings) : fewMarks(scene, showRatings);
  const left = MARGIN + Math.ceil(FONT_SIZE * (0.5 + 0.6 * String(board.rows).length));
  const width = left + board.cols * cell + MARGIN;
  const height = 2 * MARGIN + board.rows * cell + FONT_SIZE;
  return (
    <svg
      ref={ref}
      className="board board-picture"
      data-theme={look.theme}
      data-first={look.firstSquare}
      data-fine={!numbered || undefined}
      role="img"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
    >
      <title>{title}</title>
      <rect className="backdrop" width={width} height={height} />
      <Coordinates
        board={board}
        left={left}
        cell={cell}
        width={width}
        height={height}
        top={MARGIN}
        fontSize={FONT_SIZE}
      />
      <g
        className="board-drawing"
        aria-hidden="true"
        transform={`translate(${left},${MARGIN}) scale(${cell / CELL})`}
      >
        {hasSquareImages(look) ? (
          <SquareImages board={board} look={look} />
        ) : (
          <Chequers board={board} />
        )}
        <PathLines scene={scene} />
        {figure && <FigureLayer board={board} path={path} figure={figure} />}
        <BlockedLines scene={scene} />
        <MoveLines scene={scene} />
        <BoardRows scene={scene} marks={marks} radius={cell < 36 ? 38 : 26} />
        <PruneMarks scene={scene} />
        <g className="knight" data-dead-end={scene.atDeadEnd || undefined}>
          <At board={board} square={path[path.length - 1]} className="">
            <KnightPiece scene={scene} cell={cell} image={look.knightImage} />
          </At>
        </g>
      </g>
    </svg>
  );
}
