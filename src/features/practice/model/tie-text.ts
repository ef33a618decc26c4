import type { TieRule } from '../../../core/problem.ts';
import { TIE_TITLES } from '../../../methods/tie-titles.ts';

export const TIE_NAMES = (['order', 'centre', 'pohl'] as const).map(
  (tie) => [tie, TIE_TITLES[tie]] as const,
);

export const TIE_CHOICES = [['any', 'any is right'], ...TIE_NAMES] as const;

export const TIE_PREFERENCES: Partial<Record<TieRule, string>> = {
  order: 'the lowest move code',
  centre: 'the square farthest from the centre, then the lowest move code',
  pohl: 'the square whose onward squares have the fewest exits in all, then the lowest move code',
};
