import { type ReactNode, useId, useMemo } from 'react';
import {
  allSquares,
  type Board,
  colOf,
  fileName,
  rowOf,
  type Square,
  squareName,
} from '../../../../core/board.ts';
import { BoardCursor, type BoardLink } from './board-cursor.tsx';
import { type Canvas, Chart, Label, type LegendItem, Swatch, textWidth } from './chart.tsx';

/** A kind of square. Those that carry a glyph can be told apart without their colours. */
export interface Shade {
  readonly ground: string;
  readonly ink: string;
  /** A path to stroke, within a square from 0 to 10. */
  readonly glyph?: string;
}

interface Props {
  readonly canvas: Canvas;
  readonly title: string;
  readonly note: string;
  readonly partial: boolean;
  readonly board: Board;
  /** Squares of one kind must share one object. */
  readonly shades: readonly Shade[];
  readonly legend: readonly (readonly [Shade, string])[];
  /** Written on each square, if all of them fit. */
  readonly textOn?: (square: Square) => string;
  /** Makes the board one link, which leads wherever the pointer or the arrow keys say. */
  readonly link?: BoardLink;
}

const LEFT = 46;
const BELOW = 40;
const LARGEST_CELL = 72;
const TALLEST = 364;

/** A heatmap over the starts. One path draws each kind of square, so that 200×200 stays light. */
export function BoardChart({ board, shades, legend, textOn, link, ...chart }: Props): ReactNode {
  const id = useId().replaceAll(/\W/g, '');
  const { cols, rows } = board;
  const { width, live } = chart.canvas;
  const fit = Math.min(LARGEST_CELL, (width - LEFT - 8) / cols, (live ? TALLEST : 640) / rows);
  const cell = fit >= 3 ? Math.floor(fit) : fit;
  const [across, down] = [cols * cell, rows * cell];
  const regions = useMemo(() => regionsOf(cols, shades), [cols, shades]);
  const texts = textOn && cell >= 18 ? allSquares(board).map(textOn) : [];
  const size = Math.min(16, cell / 2.4, ...texts.map((text) => (cell - 4) / textWidth(text, 1)));
  const writes = texts.length > 0 && size >= 7;
  const every = Math.ceil(Math.max(16, textWidth(fileName(cols - 1)) + 8) / cell);
  const marked = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) => index * every);
  const lines =
    Array.from({ length: cols + 1 }, (_, col) => `M${col} 0V${rows}`).join('') +
    Array.from({ length: rows + 1 }, (_, row) => `M0 ${row}H${cols}`).join('');
  const items = legend.map(([shade, label]): LegendItem => ({
    label,
    mark: (
      <>
        <Swatch fill={shade.ground} />
        <Glyph shade={shade} transform="translate(-8 -8) scale(1.6)" />
      </>
    ),
  }));
  // Beside a number, the glyph shrinks into the corner.
  const glyphScale = (shade: Shade): number =>
    writes && texts[shades.indexOf(shade)] !== '' ? 0.04 : 0.1;
  return (
    <Chart {...chart} legend={items} height={down + BELOW}>
      <g transform={`translate(${Math.round(Math.max(LEFT, (width - across) / 2))} 0)`}>
        {regions.map(([shade, outline], index) => (
          <g key={shades.indexOf(shade)}>
            <path
              d={outline}
              transform={`scale(${cell})`}
              fill={shade.ground}
              shapeRendering="crispEdges"
            />
            {shade.glyph && cell >= 6 && (
              <>
                <pattern id={`${id}-${index}`} patternUnits="userSpaceOnUse" width={1} height={1}>
                  <Glyph shade={shade} transform={`scale(${glyphScale(shade)})`} />
                </pattern>
                <path d={outline} transform={`scale(${cell})`} fill={`url(#${id}-${index})`} />
              </>
            )}
          </g>
        ))}
        {cell >= 6 && (
          <path
            d={lines}
            transform={`scale(${cell})`}
            stroke="var(--panel)"
            strokeWidth={Math.min(1.5, cell / 16) / cell}
          />
        )}
        {writes &&
          texts.map((text, square) => (
            <Label
              key={squareName(board, square)}
              x={(colOf(board, square) + 0.5) * cell}
              y={(rowOf(board, square) + 0.55) * cell}
              size={size}
              fill={shades[square].ink}
            >
              {text}
            </Label>
          ))}
        {marked(cols).map((col) => (
          <Label key={col} x={(col + 0.5) * cell} y={down + 11}>
            {fileName(col)}
          </Label>
        ))}
        {marked(rows).map((rank) => (
          <Label key={rank} x={-5} y={down - (rank + 0.5) * cell} anchor="end">
            {rank + 1}
          </Label>
        ))}
        <Label x={across / 2} y={down + 28} fontWeight={600}>
          File of the start
        </Label>
        <Label transform={`translate(-35 ${down / 2}) rotate(-90)`} fontWeight={600}>
          {down > 100 ? 'Rank of the start' : 'Rank'}
        </Label>
        {live && link && <BoardCursor board={board} cell={cell} link={link} />}
      </g>
    </Chart>
  );
}

function Glyph({ shade, transform }: { shade: Shade; transform: string }): ReactNode {
  if (!shade.glyph) return null;
  return (
    <path
      d={shade.glyph}
      transform={transform}
      fill="none"
      stroke={shade.ink}
      strokeWidth={0.9}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}

/** Each shade's squares as one outline, in units of a square. */
function regionsOf(cols: number, shades: readonly Shade[]): [Shade, string][] {
  const outlines = new Map<Shade, string>();
  for (let first = 0, end = 1; first < shades.length; first = end++) {
    while (end % cols !== 0 && shades[end] === shades[first]) end++;
    const run = `M${first % cols} ${Math.floor(first / cols)}h${end - first}v1h${first - end}z`;
    outlines.set(shades[first], (outlines.get(shades[first]) ?? '') + run);
  }
  return [...outlines];
}
