import { symbolsFill, type SymbolType } from 'd3';
import type { Theme } from '../../../../ui/hooks/use-theme.ts';

export interface SeriesStyle {
  readonly colour: string;
  readonly dashes: string | undefined;
  readonly symbol: SymbolType;
}

/** Green, amber and vermilion mean something elsewhere, so they come late. */
const COLOURS: readonly Readonly<Record<Theme, string>>[] = [
  { light: '#1d54b8', dark: '#6fa8ff' },
  { light: '#d0208f', dark: '#ff8fd0' },
  { light: '#0092a8', dark: '#4fdbea' },
  { light: '#7a4a12', dark: '#dcc59a' },
  { light: '#9a4fe0', dark: '#b183ff' },
  { light: '#1b2333', dark: '#f1f4f9' },
  { light: '#d97400', dark: '#ffa23e' },
  { light: '#2f9a2a', dark: '#6fd66a' },
  { light: '#8f8a00', dark: '#e3e04a' },
  { light: '#d0202e', dark: '#ff6159' },
  { light: '#7d8594', dark: '#8a93a5' },
  { light: '#00594a', dark: '#1fa88a' },
  { light: '#7a1038', dark: '#c25c7c' },
];
const DASHES = [undefined, '7 3', '2 3', '9 3 2 3'];

/** No two series share both a shape and a dash, so a print in grey still reads. */
export function seriesStyle(index: number, theme: Theme): SeriesStyle {
  return {
    colour: COLOURS[index % COLOURS.length][theme],
    dashes: DASHES[index % DASHES.length],
    symbol: symbolsFill[index % symbolsFill.length],
  };
}
