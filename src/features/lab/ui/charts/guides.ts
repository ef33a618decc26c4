import type { PowerLaw } from '../../model/statistics.ts';

export const GUIDE_NAMES = ['n2', '25n2', '32n2', '64n2', 'n3'] as const;
export type GuideName = (typeof GUIDE_NAMES)[number];

export interface Guide extends PowerLaw {
  readonly title: string;
}

/** Curves in the side N to hold a cost against. */
export const GUIDES: Readonly<Record<GuideName, Guide>> = {
  n2: { title: 'N²', factor: 1, exponent: 2 },
  '25n2': { title: '25·N²', factor: 25, exponent: 2 },
  '32n2': { title: '32·N²', factor: 32, exponent: 2 },
  '64n2': { title: '64·N²', factor: 64, exponent: 2 },
  n3: { title: 'N³', factor: 1, exponent: 3 },
};
