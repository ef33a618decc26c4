import { parseChoice } from '../../../core/fields.ts';
import type { Problem, TieName } from '../../../core/problem.ts';
import { TIE_WORDS } from '../../../methods/search/tie-words.ts';
import { say } from '../../../text/say.ts';

/** The tie rules that a student can be asked to work by hand. */
export const HAND_TIES = ['order', 'centre', 'pohl'] as const satisfies readonly TieName[];
export type HandTie = (typeof HAND_TIES)[number];

export const HAND_TIE_CHOICES = HAND_TIES.map((tie) => [tie, TIE_WORDS[tie].title] as const);

export const TIE_CHOICES = [
  ['any', say({ defaultMessage: 'any tied square is right' })],
  ...HAND_TIE_CHOICES,
] as const;

/** How to settle a tie by hand, in full. */
export const TIE_INSTRUCTIONS: Readonly<Record<HandTie, string>> = {
  order: say({
    defaultMessage:
      'If several candidates share the lowest rating, take the one with the lowest move code.',
  }),
  centre: say({
    defaultMessage:
      'If several candidates share the lowest rating, take the one farthest from the centre of the board, in a straight line. If they still tie, take the lowest move code.',
  }),
  pohl: say({
    defaultMessage:
      'If several candidates share the lowest rating, imagine the knight on each one, and add up the ratings of its candidates there. Take the lowest sum. If they still tie, take the lowest move code.',
  }),
};

export function tieInstructionOf({ tie }: Problem): string {
  return TIE_INSTRUCTIONS[parseChoice('tie', tie, HAND_TIES)];
}
