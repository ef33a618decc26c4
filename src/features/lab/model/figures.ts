import { perLanguage } from '../../../text/language.ts';
import { formatNumber } from '../../../text/words.ts';

const formats = perLanguage(({ locale }) => ({
  percent: new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 1 }),
  threeFigures: new Intl.NumberFormat(locale, { maximumSignificantDigits: 3 }),
  exponent: new Intl.NumberFormat(locale, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
    signDisplay: 'negative',
  }),
}));

/** It never rounds to all or none. */
export function percent(fraction: number): string {
  const format = formats().percent;
  if (fraction > 0 && fraction < 0.001) return `<${format.format(0.001)}`;
  return format.format(fraction < 1 ? Math.min(fraction, 0.999) : 1);
}

/** Rounded down, so that unfinished work never reads as 100%. */
export function wholePercent(fraction: number): string {
  return formats().percent.format(Math.floor(100 * fraction) / 100);
}

/** Whole above 100, and to three figures below. */
export function rounded(value: number): string {
  return value >= 100 ? formatNumber(Math.round(value)) : formats().threeFigures.format(value);
}

export function printExponent(exponent: number): string {
  return formats().exponent.format(exponent);
}
