import { range } from 'd3';
import { memo, type ReactNode } from 'react';
import { type Board, fileName } from '../../core/board.ts';
import type { Placement } from '../../formats/geometry.ts';
import type { Size } from '../hooks/use-size.ts';

interface Props extends Placement, Size {
  readonly board: Board;
  readonly fontSize: number;
}

/** File letters under the visible part of a board and rank numbers to its left, thinned to fit. */
export const Coordinates = memo(function Coordinates(props: Props): ReactNode {
  const { board, left, top, cell, width, height, fontSize } = props;
  const every = (room: number): number =>
    [1, 2, 5, 10, 20, 50, 100].find((n) => n * cell >= room) ?? 200;
  const files = range(
    0,
    board.cols,
    every(fontSize * (0.2 + 0.7 * fileName(board.cols - 1).length)),
  )
    .map((col) => ({ col, x: left + (col + 0.5) * cell }))
    .filter(({ x }) => x >= 0 && x <= width);
  const rankStep = every(fontSize * 1.15);
  const ranks = range(rankStep, board.rows + 1, rankStep)
    .map((rank) => ({ rank, y: top + (board.rows - rank + 0.5) * cell }))
    .filter(({ y }) => y >= 0 && y <= height);
  const bottom = Math.min(height, top + board.rows * cell);
  return (
    <g className="coordinates" fontSize={fontSize}>
      {files.map(({ col, x }) => (
        <text key={col} x={x} y={bottom + fontSize * 0.8}>
          {fileName(col)}
        </text>
      ))}
      {ranks.map(({ rank, y }) => (
        <text key={`rank ${rank}`} className="rank" x={Math.max(0, left) - fontSize * 0.5} y={y}>
          {rank}
        </text>
      ))}
    </g>
  );
});
