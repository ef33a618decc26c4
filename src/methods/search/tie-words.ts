import type { Problem, TieName } from '../../core/problem.ts';
import { listed } from '../../text/words.ts';
import { type Phrase, glue } from '../narration.ts';

/** How to speak of a tie rule. It has `score` and `ownOrder` if the rule has a score and orders of its own. */
interface TieWords {
  readonly title: string;
  readonly score?: {
    /** Completes "sorted by …" in the pseudo-code. */
    readonly key: (problem: Problem) => string;
    /** Completes "a6 and b7 …", of candidates that score the same. */
    readonly equal: string;
    /** Why the chosen square won. Its score comes first. */
    readonly wins: (chosen: Phrase, scores: readonly number[], problem: Problem) => Phrase;
  };
  readonly ownOrder?: {
    readonly key: string;
    readonly here: (order: string) => string;
  };
}

export function randomKeyWords({ seed }: Problem): string {
  return `random key (seed ${seed})`;
}

function against([winner, ...others]: readonly string[]): string {
  return `${winner} against ${listed(others)}`;
}

export const TIE_WORDS: Readonly<Record<TieName, TieWords>> = {
  order: { title: 'move order' },
  centre: {
    title: 'far from centre',
    score: {
      key: () => 'farthest from the centre',
      equal: 'are equally far from the centre',
      wins(chosen, scores) {
        const distances = scores.map((score) => (Math.sqrt(-score) / 2).toFixed(2));
        return glue`${chosen} wins, being farthest from the centre: ${against(distances)}.`;
      },
    },
  },
  pohl: {
    title: 'Pohl’s look-ahead',
    score: {
      key: () => 'fewest moves one step further',
      equal: 'tie again one move further on',
      wins: (chosen, scores) =>
        glue`${chosen} wins, as its onward squares have the fewest exits in all: ${against(scores.map(String))}.`,
    },
  },
  random: {
    title: 'random',
    score: {
      key: randomKeyWords,
      equal: 'draw the same random key',
      wins: (chosen, _, problem) =>
        glue`${chosen} wins by drawing the lowest ${randomKeyWords(problem)}.`,
    },
  },
  'squirrel-cull': {
    title: 'Squirrel–Cull',
    ownOrder: {
      key: 'the Squirrel–Cull order in force',
      here: (order) => `Squirrel and Cull’s order here is ${order}`,
    },
  },
};
