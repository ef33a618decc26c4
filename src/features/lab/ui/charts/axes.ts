import type { ScaleOptions } from '@observablehq/plot';
import { ticks } from 'd3';
import { perLanguage } from '../../../../text/language.ts';
import { formatNumber } from '../../../../text/words.ts';

/** Unlike the usual format, it keeps every digit of a tick such as 0.0005. */
const tickFormat = perLanguage(
  ({ locale }) => new Intl.NumberFormat(locale, { maximumSignificantDigits: 15 }),
);

/** What every axis of the lab has in common. */
export const AXIS = {
  labelAnchor: 'center',
  labelArrow: 'none',
  tickSize: 4,
  tickFormat: (tick: number) => tickFormat().format(tick),
} as const satisfies ScaleOptions;

/** The room under a plot that its axis needs. */
export const AXIS_HEIGHT = 42;

/** About the width of a character of a chart's text. */
export const CHARACTER = 7;

/** The room to the left of a plot for a title, and for ticks up to this one. */
export function axisWidth(highest: number): number {
  return 32 + CHARACTER * Math.max(5, formatNumber(Math.ceil(highest)).length);
}

/** About this many round numbers, none of them a fraction. */
export function wholeTicks(low: number, high: number, count: number): number[] {
  return ticks(low, high, Math.max(1, Math.min(count, high - low))).filter(Number.isInteger);
}
