import type { Square } from '../../core/board.ts';
import { isKnightMove } from '../../core/moves.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import type { Position } from '../../solvers/classical/rules.ts';
import { whyImpossible } from '../impossibility.ts';
import { mention, type Phrase, glue } from '../narration.ts';
import type { TonedPhrase } from './classical-definition.ts';

export const IMPOSSIBLE_GUARD = ['a rule forbids any tour', 'a tour exists'] as const;

export function narrateImpossible({ problem }: Position): TonedPhrase {
  return ['failed', [whyImpossible(problem) ?? '']];
}

/** How a finished tour ends. */
export function tourEnding({ problem }: Position, path: readonly Square[]): Phrase {
  const [first, last] = [path[0], lastOf(path)];
  return isKnightMove(problem.board, first, last)
    ? glue`The tour is closed: ${mention(last, 'chosen')} is a knight’s move from ${mention(first)}.`
    : glue`The tour runs from ${mention(first)} to ${mention(last, 'chosen')}.`;
}

const FORCED = 'A forced choice: ';
export const WAS_FORCED = 'That choice was forced.';

/** Goes before the account of a choice that was not the method's own. */
export function ifForced({ choice }: Position): string {
  return choice?.forced ? FORCED : '';
}

/** The same account without its word of forcing, for a lesson, where the choice is history's or the reader's. */
export function unforced(phrase: Phrase): Phrase {
  const parts = phrase
    .map((part) =>
      typeof part === 'string' ? part.replace(FORCED, '').replace(WAS_FORCED, '') : part,
    )
    .filter((part) => part !== '');
  const [first] = parts;
  return typeof first === 'string' ? parts.with(0, first[0].toUpperCase() + first.slice(1)) : parts;
}

/** A method's failure must never read as a proof. */
export function stillExists({ problem }: Position): string {
  return `A ${problem.closed ? 'closed ' : ''}tour from this start does exist.`;
}
