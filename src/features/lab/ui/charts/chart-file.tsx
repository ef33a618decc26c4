import { text } from '@observablehq/plot';
import { max } from 'd3';
import type { ReactNode } from 'react';
import { CHARACTER } from './axes.ts';

export interface LegendItem {
  readonly label: string;
  /** Drawn round the origin, within 28 by 18. */
  readonly mark: ReactNode;
}

export interface Captions {
  readonly title: string;
  readonly legend: readonly LegendItem[];
  /** How the figures were got. */
  readonly note: string;
}

interface Props extends Captions {
  /** The size of the children, which are drawn from the origin. */
  readonly width: number;
  readonly height: number;
  readonly children: ReactNode;
}

const PAD = 12;
const LINE = 20;
const NOTE_LINE = 15;

/** A chart and its captions as one SVG, which owes nothing to a style sheet or to HTML. */
export function ChartFile({ title, legend, note, width, height, children }: Props): ReactNode {
  const across = width + 2 * PAD;
  // The ems are on the wide side, since a file is shown in whatever font its reader has.
  const [titles, notes] = [linesOf(title, width / 17), linesOf(note, width / 11.5)];
  const column = 44 + CHARACTER * (max(legend, ({ label }) => label.length) ?? 0);
  const columns = Math.max(1, Math.floor(width / column));
  const plotTop = PAD + titles.length * LINE + 8;
  const legendTop = plotTop + height + LINE;
  const noteTop = legendTop + Math.ceil(legend.length / columns) * LINE + 6;
  const total = noteTop + notes.length * NOTE_LINE;
  return (
    <svg
      role="img"
      aria-label={title}
      width={across}
      height={total}
      viewBox={`0 0 ${across} ${total}`}
      fontFamily="Inter, Helvetica, Arial, sans-serif"
      fill="var(--ink)"
    >
      <rect width={across} height={total} fill="var(--panel)" />
      {titles.map((line, row) => (
        <text key={line} x={PAD} y={PAD + 14 + row * LINE} fontSize={15} fontWeight={700}>
          {line}
        </text>
      ))}
      <g transform={`translate(${PAD} ${plotTop})`}>{children}</g>
      {legend.map(({ label, mark }, index) => (
        <g
          key={label}
          transform={`translate(${PAD + 14 + (index % columns) * column} ${legendTop + Math.floor(index / columns) * LINE})`}
        >
          {mark}
          <text x={19} y={4} fontSize={12}>
            {label}
          </text>
        </g>
      ))}
      {notes.map((line, row) => (
        <text key={line} x={PAD} y={noteTop + row * NOTE_LINE} fontSize={11} fill="var(--muted)">
          {line}
        </text>
      ))}
    </svg>
  );
}

/** The lines into which Plot wraps these words. */
function linesOf(words: string, ems: number): string[] {
  const svg = text([words], { frameAnchor: 'left', lineWidth: ems }).plot();
  return [...svg.querySelectorAll('tspan, text:not(:has(tspan))')].map((line) => line.textContent);
}
