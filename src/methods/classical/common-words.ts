import type { Square } from '../../core/board.ts';
import { isKnightMove } from '../../core/moves.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import type { Position } from '../../solvers/classical/rules.ts';
import { say } from '../../text/say.ts';
import { whyImpossible } from '../impossibility.ts';
import { mention, type Phrase, phrase } from '../narration.ts';
import type { TonedPhrase } from './classical-definition.ts';

export const IMPOSSIBLE_GUARD = [
  say({ defaultMessage: 'no tour can exist' }),
  say({ defaultMessage: 'a tour exists' }),
] as const;

export function narrateImpossible({ problem }: Position): TonedPhrase {
  return ['failed', [whyImpossible(problem) ?? '']];
}

/** How a finished tour ends. */
export function tourEnding({ problem }: Position, path: readonly Square[]): Phrase {
  const [first, last] = [path[0], lastOf(path)];
  return isKnightMove(problem.board, first, last)
    ? phrase(
        { defaultMessage: 'The tour is closed: {last} is a knight’s move from {first}.' },
        { last: mention(last, 'chosen'), first: mention(first) },
      )
    : phrase(
        { defaultMessage: 'The tour runs from {first} to {last}.' },
        { last: mention(last, 'chosen'), first: mention(first) },
      );
}

/** A method's failure must never read as a proof. */
export function stillExists({ problem }: Position): string {
  return say(
    {
      defaultMessage:
        '{closed, select, true {A closed tour} other {A tour}} from this start square does exist.',
    },
    { closed: problem.closed },
  );
}
