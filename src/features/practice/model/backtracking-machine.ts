import { assign, enqueueActions, setup } from 'xstate';
import type { Square } from '../../../core/board.ts';
import {
  hinted,
  nextHintReveals,
  type PracticeQuestion,
  type Response,
  type Scorecard,
  settled,
  type Slip,
  slipped,
} from './scorecard.ts';
import type { PracticeEvent } from './attempt.ts';

/** A position in a search, and what the search machine goes on to do from it. */
export interface Prediction {
  readonly path: readonly Square[];
  /** The knight's candidates. With none, this is a dead end. */
  readonly candidates: readonly Square[];
  /** How many frames are undone before the next move. */
  readonly undone: number;
  readonly next: Square;
  /** The stacks offered as answers, each from the start up, and which of them is true. */
  readonly stacks: readonly (readonly Square[])[];
  readonly trueStack: number;
}

export type PredictionStage = 'deadEnd' | 'undone' | 'next' | 'stack';

export interface BacktrackingContext {
  readonly predictions: readonly Prediction[];
  readonly round: number;
  readonly card: Scorecard;
  readonly response: Response | null;
}

export function questionOf(
  { predictions, round }: BacktrackingContext,
  stage: PredictionStage,
): PracticeQuestion {
  return { id: `${round} ${stage}`, stage, path: predictions[round].path };
}

/** For `deadEnd` the answer is 1 or 0, and for `stack` it is an index. */
function diagnose(prediction: Prediction, stage: PredictionStage, answer: number): Slip | null {
  const { path, candidates, undone, next, trueStack } = prediction;
  const square = path[path.length - 1];
  switch (stage) {
    case 'deadEnd':
      return answer === Number(undone > 0)
        ? null
        : { kind: 'misjudgedDeadEnd', square, culprits: candidates };
    case 'undone':
      if (answer === undone) return null;
      // The frame that was misread: one with nothing left to try, or the one that has something.
      return {
        kind: answer < undone ? 'undidTooFew' : 'undidTooMany',
        square,
        culprits: [path[path.length - 1 - Math.min(answer, undone)]],
      };
    case 'next':
      return answer === next ? null : { kind: 'outOfTurn', square: answer, culprits: [answer] };
    case 'stack':
      return answer === trueStack ? null : { kind: 'wrongStack', square, culprits: [] };
  }
}

const practice = setup({
  types: {
    context: {} as BacktrackingContext,
    events: {} as PracticeEvent | { type: 'SETTLED' },
    input: {} as readonly Prediction[],
  },
  actions: {
    respond: enqueueActions(({ context, event, enqueue }, stage: PredictionStage) => {
      const { card, predictions, round } = context;
      const question = questionOf(context, stage);
      const answer =
        event.type === 'NUMBER' ? event.value : event.type === 'SQUARE' ? event.square : null;
      const slip = answer === null ? null : diagnose(predictions[round], stage, answer);
      if (slip) enqueue.assign(slipped(card, question, slip));
      else if (answer === null && !nextHintReveals(card, question))
        enqueue.assign(hinted(card, question));
      else {
        enqueue.assign(settled(card, question, answer === null, []));
        enqueue.raise({ type: 'SETTLED' });
      }
    }),
  },
});

/** Predicting a search: is it a dead end, how many frames go, what is next, what is on the stack? */
export const backtrackingPractice = practice.createMachine({
  id: 'backtrackingPractice',
  context: ({ input }) => ({ predictions: input, round: 0, card: [], response: null }),
  initial: 'deadEnd',
  states: {
    deadEnd: {
      on: {
        NUMBER: { actions: { type: 'respond', params: 'deadEnd' } },
        HINT: { actions: { type: 'respond', params: 'deadEnd' } },
        SETTLED: [
          {
            guard: ({ context }) => context.predictions[context.round].undone > 0,
            target: 'undone',
          },
          { target: 'next' },
        ],
      },
    },
    undone: {
      on: {
        NUMBER: { actions: { type: 'respond', params: 'undone' } },
        HINT: { actions: { type: 'respond', params: 'undone' } },
        SETTLED: 'next',
      },
    },
    next: {
      on: {
        SQUARE: {
          guard: ({ event }) => event.square !== null,
          actions: { type: 'respond', params: 'next' },
        },
        HINT: { actions: { type: 'respond', params: 'next' } },
        SETTLED: 'stack',
      },
    },
    stack: {
      on: {
        NUMBER: {
          guard: ({ context, event }) =>
            event.value < context.predictions[context.round].stacks.length,
          actions: { type: 'respond', params: 'stack' },
        },
        HINT: { actions: { type: 'respond', params: 'stack' } },
        SETTLED: 'played',
      },
    },
    played: {
      on: {
        DONE: [
          {
            guard: ({ context }) => context.round + 1 === context.predictions.length,
            target: 'done',
          },
          {
            target: 'deadEnd',
            actions: assign(({ context }) => ({ round: context.round + 1, response: null })),
          },
        ],
      },
    },
    done: {},
  },
});
