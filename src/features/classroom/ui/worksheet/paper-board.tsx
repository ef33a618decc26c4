import type { ReactNode } from 'react';
import {
  allSquares,
  type Board,
  boardName,
  fileName,
  type Square,
  squareName,
} from '../../../../core/board.ts';
import { follow, MOVE_CODES } from '../../../../core/moves.ts';
import { CELL, centreOf, isDark } from '../../../../formats/geometry.ts';
import { KnightGlyph } from '../../../../ui/knight-glyph.tsx';
import { namesOf } from './paper-parts.tsx';

interface Props {
  readonly board: Board;
  /** Numbered in circles. */
  readonly path?: readonly Square[];
  /** The visit that is drawn in black, counted from 1. By default it is the last. */
  readonly knightAt?: number;
  /** Plain text on squares off the path. */
  readonly labels?: ReadonlyMap<Square, string | number>;
}

/** A board in black and white, for a printer. */
export function PaperBoard({ board, path = [], knightAt = path.length, labels }: Props): ReactNode {
  const { cols, rows } = board;
  // The coordinates keep their size on paper, however many squares share the board.
  const margin = 6 * Math.max(cols, rows, 5);
  const height = rows * CELL + margin;
  const width = cols * CELL + margin;
  const spoken = [
    `${boardName(board)} board`,
    path.length > 0 && `Path: ${namesOf(board, path)}`,
    ...[...(labels ?? [])].map(([square, label]) => `${squareName(board, square)}: ${label}`),
  ];
  return (
    <svg
      className="paper-board"
      role="img"
      aria-label={spoken.filter(Boolean).join('. ')}
      viewBox={`${-margin} -2 ${width + 2} ${height + 2}`}
      style={{ '--share': width / (Math.max(cols, rows, 5) * CELL + margin) }}
    >
      <Grid board={board} />
      <g fontSize={margin * 0.65}>
        {Array.from({ length: cols }, (_, col) => (
          <text key={col} x={(col + 0.5) * CELL} y={rows * CELL + margin / 2}>
            {fileName(col)}
          </text>
        ))}
        {Array.from({ length: rows }, (_, row) => (
          <text key={row} x={-margin / 2} y={(row + 0.5) * CELL}>
            {rows - row}
          </text>
        ))}
      </g>
      {path.map((square, index) => (
        <g
          key={square}
          className={index + 1 === knightAt ? 'paper-visit current' : 'paper-visit'}
          transform={placed(board, square)}
        >
          <circle r={37} />
          <text fontSize={index < 99 ? 42 : 34}>{index + 1}</text>
        </g>
      ))}
      {[...(labels ?? [])].map(([square, label]) => (
        <text key={square} className="paper-answer" fontSize={54} transform={placed(board, square)}>
          {label}
        </text>
      ))}
    </svg>
  );
}

function placed(board: Board, square: Square): string {
  return `translate(${centreOf(board, square).join()})`;
}

function Grid({ board }: { board: Board }): ReactNode {
  const outlines = (dark: boolean): string =>
    allSquares(board)
      .filter((square) => isDark(board, square) === dark)
      .map(
        (square) =>
          `M${centreOf(board, square)
            .map((at) => at - CELL / 2)
            .join()}h${CELL}v${CELL}h${-CELL}z`,
      )
      .join('');
  return (
    <>
      <path className="paper-squares" d={outlines(false)} />
      <path className="paper-squares shaded" d={outlines(true)} />
    </>
  );
}

const DIAGRAM = { cols: 5, rows: 5 };
const CENTRE = 12;

export function MoveCodeDiagram(): ReactNode {
  return (
    <figure className="paper-codes">
      <svg
        role="img"
        aria-label="Move 0 is two right and one up. Moves 1 to 7 follow anticlockwise."
        viewBox={`-5 -5 ${5 * CELL + 10} ${5 * CELL + 10}`}
      >
        <Grid board={DIAGRAM} />
        <g transform={`${placed(DIAGRAM, CENTRE)} scale(1.3)`}>
          <KnightGlyph />
        </g>
        {MOVE_CODES.map((code) => (
          <text key={code} fontSize={66} transform={placed(DIAGRAM, follow(DIAGRAM, CENTRE, code))}>
            {code}
          </text>
        ))}
      </svg>
      <figcaption>Move codes</figcaption>
    </figure>
  );
}
