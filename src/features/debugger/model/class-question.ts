import type { Job } from '../../../core/run.ts';
import type { Moment } from '../../../methods/method.ts';
import type { Phrase } from '../../../methods/narration.ts';
import type { Timeline } from '../../../timeline/timeline.ts';

/** What is shown in place of a step that a class is to foretell. */
export interface ClassQuestion {
  /** An earlier step, so that no view of it can give the answer away. */
  readonly moment: Moment;
  readonly phrase: Phrase;
  /** The class has been shown this step's ratings, so they are no part of the answer. */
  readonly rated: boolean;
}

/** No choice takes more steps to carry out than a round of Roget's and its ending. */
const LONGEST_ANSWER = 20;

/**
 * The question that `step` answers, for a class that has seen the run up to `shown`, or none of it.
 * Null if the step only carries out what they have seen.
 */
export function* questionBefore(
  timeline: Timeline,
  step: number,
  shown: number | null,
): Job<ClassQuestion | null> {
  for (let from = step - 1; from >= Math.max(shown ?? 0, step - LONGEST_ANSWER); from--) {
    const moment = yield* timeline.momentAt(from);
    const phrase = moment.question();
    if (phrase) return posed(moment, phrase, from === shown);
  }
  return null;
}

/** The question for a leap from the step `shown` to the next dead end. */
export function* deadEndQuestion(timeline: Timeline, shown: number): Job<ClassQuestion> {
  const moment = yield* timeline.momentAt(shown);
  return posed(moment, ['Will the knight come to a dead end from here, and where?'], true);
}

function posed(moment: Moment, phrase: Phrase, seen: boolean): ClassQuestion {
  return {
    moment: moment.discreet?.() ?? moment,
    phrase,
    rated: seen && moment.scene().candidates !== null,
  };
}
