import { interpolateHcl, lab, scaleSequential } from 'd3';
import type { Theme } from './hooks/use-theme.ts';

// Blues only: green, amber and vermilion already mean something.
const HEAT: Readonly<Record<Theme, (accessibility: number) => string>> = {
  light: scaleSequential([0, 8], interpolateHcl('#e9f6f8', '#0b4f9e')),
  dark: scaleSequential([0, 8], interpolateHcl('#1b2f45', '#9bd8ff')),
};

/** The colour for an accessibility, and the one in which to write on it. */
export function heatColours(theme: Theme, accessibility: number): { ground: string; ink: string } {
  const ground = HEAT[theme](accessibility);
  return { ground, ink: lab(ground).l > 50 ? '#000' : '#fff' };
}
