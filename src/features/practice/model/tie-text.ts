import { parseChoice } from '../../../core/fields.ts';
import type { Problem, TieName } from '../../../core/problem.ts';
import { TIE_WORDS } from '../../../methods/search/tie-words.ts';

/** The tie rules that a student can be asked to work by hand. */
export const HAND_TIES = ['order', 'centre', 'pohl'] as const satisfies readonly TieName[];
export type HandTie = (typeof HAND_TIES)[number];

export const HAND_TIE_CHOICES = HAND_TIES.map((tie) => [tie, TIE_WORDS[tie].title] as const);

export const TIE_CHOICES = [['any', 'any is right'], ...HAND_TIE_CHOICES] as const;

export const TIE_PREFERENCES: Readonly<Record<HandTie, string>> = {
  order: 'the lowest move code',
  centre: 'the square farthest from the centre, then the lowest move code',
  pohl: 'the square whose onward squares have the fewest exits in all, then the lowest move code',
};

export function tiePreferenceOf({ tie }: Problem): string {
  return TIE_PREFERENCES[parseChoice('tie', tie, HAND_TIES)];
}
