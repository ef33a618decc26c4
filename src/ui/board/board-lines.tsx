import { line, scaleLinear } from 'd3';
import { memo, type ReactNode } from 'react';
import { allSquares, type Board, type Square } from '../../core/board.ts';
import { CELL, centreOf, isDark } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';

export function lineThrough(board: Board, squares: readonly Square[]): string {
  return line()(squares.map((square) => centreOf(board, square))) ?? '';
}

export const Chequers = memo(function Chequers({ board }: { board: Board }): ReactNode {
  const dark = allSquares(board)
    .filter((square) => isDark(board, square))
    .map((square) => {
      const [x, y] = centreOf(board, square);
      return `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h${-CELL}z`;
    });
  return (
    <>
      <rect className="light-squares" width={board.cols * CELL} height={board.rows * CELL} />
      <path className="dark-squares" d={dark.join('')} />
    </>
  );
});

const RECENT_MOVES = 10;
const fade = scaleLinear([0, RECENT_MOVES], [0.95, 0.38]);

/** The path, fading with age so that the last few moves stand out of the tangle. */
export function PathLines({ scene: { board, path } }: { scene: Scene }): ReactNode {
  if (path.length === board.cols * board.rows) {
    return <path className="path-line" d={lineThrough(board, path)} opacity={0.75} />;
  }
  const recent = path.slice(-RECENT_MOVES - 1).toReversed();
  return (
    <>
      <path
        className="path-line"
        d={lineThrough(board, path.slice(0, -RECENT_MOVES))}
        opacity={fade(RECENT_MOVES)}
      />
      {recent.slice(1).map((from, age) => (
        <path
          key={from}
          className="path-line"
          d={lineThrough(board, [from, recent[age]])}
          opacity={fade(age)}
        />
      ))}
    </>
  );
}

/** The moves that are being weighed or have just been undone, and the one that closes a tour. */
export function MoveLines({ scene }: { scene: Scene }): ReactNode {
  const { board, path, undone, candidates } = scene;
  const knight = path[path.length - 1];
  return (
    <>
      {scene.closes && <path className="closing-line" d={lineThrough(board, [knight, path[0]])} />}
      {undone.length > 0 && (
        <path className="undone-line" d={lineThrough(board, [knight, ...undone])} />
      )}
      {candidates
        ?.filter(({ status }) => status !== 'tried')
        .map(({ square, status }) => (
          <path
            key={square}
            className="candidate-line"
            data-status={status}
            d={lineThrough(board, [knight, square])}
          />
        ))}
    </>
  );
}
