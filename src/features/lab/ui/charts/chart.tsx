import type { ReactNode, SVGProps } from 'react';
import type { Theme } from '../../../../ui/hooks/use-theme.ts';

/** Where a chart is drawn: on the page, or into a file. */
export interface Canvas {
  /** In the chart's own units. */
  readonly width: number;
  /** Pixels to a unit. */
  readonly scale: number;
  readonly theme: Theme;
  /** Whether it may hold links. */
  readonly live: boolean;
}

export interface LegendItem {
  readonly label: string;
  /** Drawn round the origin, within 24 by 16. */
  readonly mark: ReactNode;
}

interface LabelProps extends SVGProps<SVGTextElement> {
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly size?: number;
}

/** Text centred on its `y`. It owes nothing to a style sheet, so that it is the same in a file. */
export function Label({ anchor = 'middle', size = 12, ...text }: LabelProps): ReactNode {
  return (
    <text
      dy={0.35 * size}
      fontSize={size}
      fill="var(--ink)"
      style={{ textAnchor: anchor, dominantBaseline: 'auto' }}
      {...text}
    />
  );
}

/** An estimate on the wide side, since a file is shown in whatever font its reader has. */
export function textWidth(text: string, size: number = 12): number {
  return 0.55 * size * text.length;
}

function wrapped(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

interface Props {
  readonly canvas: Canvas;
  readonly title: string;
  readonly legend: readonly LegendItem[];
  /** How the figures were got. */
  readonly note: string;
  readonly partial: boolean;
  /** The height of the children, which are drawn from the origin. */
  readonly height: number;
  readonly children: ReactNode;
}

const PAD = 8;
const TITLE_LINE = 20;
const LEGEND_LINE = 20;
const NOTE_LINE = 15;
const MARK_WIDTH = 30;

/** A figure that can stand alone in a report: a title, the plot, a legend and a note. */
export function Chart({
  canvas,
  title,
  legend,
  note,
  partial,
  height,
  children,
}: Props): ReactNode {
  const { width, scale, live } = canvas;
  const room = width - 2 * PAD;
  const titles = wrapped(title, room, 15);
  const notes = wrapped(`${partial ? 'Partial results. ' : ''}${note}`, room, 11);
  const plotTop = PAD + titles.length * TITLE_LINE + 6;
  const { items, bottom } = flowed(legend, room, plotTop + height + 4);
  const total = Math.ceil(bottom + 4 + notes.length * NOTE_LINE + PAD);
  return (
    <svg
      className="chart"
      role={live ? 'group' : 'img'}
      aria-label={title}
      width={Math.floor(width * scale)}
      height={Math.floor(total * scale)}
      viewBox={`0 0 ${width} ${total}`}
      fontFamily="Inter, Helvetica, Arial, sans-serif"
    >
      {!live && <rect width={width} height={total} fill="var(--panel)" />}
      {titles.map((line, index) => (
        <Label
          key={line}
          x={PAD}
          y={PAD + (index + 0.5) * TITLE_LINE}
          anchor="start"
          size={15}
          fontWeight={700}
        >
          {line}
        </Label>
      ))}
      <g transform={`translate(0 ${plotTop})`}>{children}</g>
      {items.map(({ label, mark, lines, x, y }) => (
        <g key={label} transform={`translate(${PAD + x + 12} ${y + LEGEND_LINE / 2})`}>
          {mark}
          {lines.map((line, index) => (
            <Label key={line} x={MARK_WIDTH - 12} y={index * NOTE_LINE} anchor="start">
              {line}
            </Label>
          ))}
        </g>
      ))}
      {notes.map((line, index) => (
        <Label
          key={line}
          x={PAD}
          y={bottom + 4 + (index + 0.5) * NOTE_LINE}
          anchor="start"
          size={11}
          fill="var(--muted)"
        >
          {line}
        </Label>
      ))}
    </svg>
  );
}

interface PlacedItem extends LegendItem {
  readonly lines: readonly string[];
  readonly x: number;
  readonly y: number;
}

/** Sets the items in rows, like words. */
function flowed(
  legend: readonly LegendItem[],
  room: number,
  top: number,
): { items: PlacedItem[]; bottom: number } {
  let [x, y, bottom] = [0, top, top];
  const items = legend.map((item) => {
    const width = MARK_WIDTH + textWidth(item.label);
    if (x > 0 && x + width > room) [x, y] = [0, bottom];
    const placed = { ...item, x, y, lines: wrapped(item.label, room - MARK_WIDTH, 12) };
    x += width + 10;
    bottom = Math.max(bottom, y + LEGEND_LINE + (placed.lines.length - 1) * NOTE_LINE);
    return placed;
  });
  return { items, bottom };
}

export function Swatch(props: SVGProps<SVGRectElement>): ReactNode {
  return <rect x={-8} y={-8} width={16} height={16} rx={2} {...props} />;
}
