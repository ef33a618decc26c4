import type { Problem, TieName } from '../../core/problem.ts';
import { say } from '../../text/say.ts';
import { formatNumber, listed } from '../../text/words.ts';
import { type Phrase, phrase } from '../narration.ts';

/** How to speak of a tie rule. It has `score` and `ownOrder` if the rule has a score and orders of its own. */
interface TieWords {
  readonly title: string;
  readonly score?: {
    /** Its line among the keys that the pseudo-code sorts by. */
    readonly key: (problem: Problem) => string;
    /** Says that these candidates score the same. */
    readonly equal: (squares: Phrase) => Phrase;
    /** Why the chosen square won. Its score comes first. */
    readonly wins: (chosen: Phrase, scores: readonly number[], problem: Problem) => Phrase;
  };
  readonly ownOrder?: {
    readonly key: string;
    /** Says which order holds at this step. */
    readonly here: (order: string) => string;
  };
}

export function randomKeyWords({ seed }: Problem): string {
  return say({ defaultMessage: 'lowest random number (seed {seed})' }, { seed: String(seed) });
}

export const TIE_WORDS: Readonly<Record<TieName, TieWords>> = {
  order: { title: say({ defaultMessage: 'move order' }) },
  centre: {
    title: say({ defaultMessage: 'far from centre' }),
    score: {
      key: () => say({ defaultMessage: 'farthest from the centre' }),
      equal: (squares) =>
        phrase({ defaultMessage: '{squares} are equally far from the centre.' }, { squares }),
      wins(chosen, scores) {
        const [distance, ...others] = scores.map((score) =>
          formatNumber(Math.round(Math.sqrt(-score) * 50) / 100),
        );
        return phrase(
          {
            defaultMessage:
              '{chosen} wins, because it is farthest from the centre: {distance} against {others}.',
          },
          { chosen, distance, others: listed(others) },
        );
      },
    },
  },
  pohl: {
    title: say({ defaultMessage: 'Pohl’s look-ahead' }),
    score: {
      key: () => say({ defaultMessage: 'fewest moves, one move further on' }),
      equal: (squares) =>
        phrase({ defaultMessage: '{squares} tie again one move further on.' }, { squares }),
      wins: (chosen, [total, ...others]) =>
        phrase(
          {
            defaultMessage:
              '{chosen} wins, because the squares that it leads to have the fewest onward moves in all: {total, number} against {others}.',
          },
          { chosen, total, others: listed(others.map(formatNumber)) },
        ),
    },
  },
  random: {
    title: say({ defaultMessage: 'random' }),
    score: {
      key: randomKeyWords,
      equal: (squares) =>
        phrase({ defaultMessage: '{squares} draw the same random number.' }, { squares }),
      wins: (chosen, _, { seed }) =>
        phrase(
          {
            defaultMessage:
              '{chosen} wins, because it draws the lowest random number (seed {seed}).',
          },
          { chosen, seed: String(seed) },
        ),
    },
  },
  'squirrel-cull': {
    title: say({ defaultMessage: 'Squirrel–Cull' }),
    ownOrder: {
      key: say({ defaultMessage: 'the current Squirrel–Cull order' }),
      here: (order) =>
        say({ defaultMessage: 'Squirrel and Cull’s order here is {order}.' }, { order }),
    },
  },
};
