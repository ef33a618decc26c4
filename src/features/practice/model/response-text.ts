import type { Problem } from '../../../core/problem.ts';
import type { Narration, Phrase } from '../../../methods/narration.ts';
import { say } from '../../../text/say.ts';
import type { Response, Settled } from './scorecard.ts';
import { explainSlip } from './slip-text.ts';

/** What one exercise says in its own way. */
export interface ResponseWords {
  /** The nudge, and then what to do with the squares that are ringed. */
  readonly hints: readonly string[];
  readonly answer: (settled: Settled) => Phrase;
}

/** The feedback on an answer or a hint, in any scored exercise. */
export function responseText(
  problem: Problem,
  response: Response,
  words: ResponseWords,
): Narration {
  switch (response.kind) {
    case 'slip':
      return explainSlip(problem, response.stage, response.slip);
    case 'hint':
      return {
        title: say({ defaultMessage: 'Hint' }),
        tone: 'candidate',
        phrase: words.hints.slice(response.level - 1, response.level),
      };
    case 'right':
      return {
        title: say({ defaultMessage: 'Right', description: 'The answer is correct.' }),
        tone: 'chosen',
        phrase: words.answer(response),
      };
    case 'revealed':
      return {
        title: say({ defaultMessage: 'The answer' }),
        tone: 'plain',
        phrase: words.answer(response),
      };
  }
}
