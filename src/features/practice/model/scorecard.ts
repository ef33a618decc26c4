import type { Square } from '../../../core/board.ts';

export type QuestionStage =
  'reach' | 'rate' | 'pick' | 'count' | 'deadEnd' | 'undone' | 'next' | 'stack';

export type SlipKind =
  | 'notAMove'
  | 'visitedSquare'
  | 'missedMove'
  | 'countedOwnSquare'
  | 'countedVisited'
  | 'emptyBoardNumber'
  | 'countedTooMany'
  | 'tookMaximum'
  | 'notMinimum'
  | 'wrongTie'
  | 'triedAgain'
  | 'misjudgedDeadEnd'
  | 'undidTooFew'
  | 'undidTooMany'
  | 'outOfTurn'
  | 'wrongStack';

export interface Slip {
  readonly kind: SlipKind;
  /** The square that was picked or rated. */
  readonly square: Square;
  /** The squares that show the mistake on the board. */
  readonly culprits: readonly Square[];
}

export interface PracticeQuestion {
  /** Unique in an attempt. */
  readonly id: string;
  readonly stage: QuestionStage;
  /** The position in which it was asked. */
  readonly path: readonly Square[];
  /** The moves from there that had already been tried and undone. */
  readonly failed?: readonly Square[];
}

export interface Entry extends PracticeQuestion {
  /** How it was first answered; null until then. Only `right` scores. */
  readonly first: 'right' | 'wrong' | 'revealed' | null;
  readonly hints: number;
  readonly slips: readonly Slip[];
}

export type Scorecard = readonly Entry[];

/** A nudge, then the squares to count, then the answer. */
export const REVEALING_HINT = 3;

export function entryFor(card: Scorecard, question: PracticeQuestion): Entry {
  const blank: Entry = { ...question, first: null, hints: 0, slips: [] };
  return card.findLast(({ id }) => id === question.id) ?? blank;
}

function amended(
  card: Scorecard,
  question: PracticeQuestion,
  amend: (entry: Entry) => Partial<Entry>,
): Scorecard {
  const entry = entryFor(card, question);
  const index = card.lastIndexOf(entry);
  return card.toSpliced(index < 0 ? card.length : index, 1, { ...entry, ...amend(entry) });
}

function withRight(card: Scorecard, question: PracticeQuestion): Scorecard {
  return amended(card, question, ({ first }) => ({ first: first ?? 'right' }));
}

function withSlip(card: Scorecard, question: PracticeQuestion, slip: Slip): Scorecard {
  return amended(card, question, ({ first, slips }) => ({
    first: first ?? 'wrong',
    slips: [...slips, slip],
  }));
}

function withHint(card: Scorecard, question: PracticeQuestion): Scorecard {
  return amended(card, question, ({ first, hints }) => ({
    hints: hints + 1,
    first: first ?? (hints + 1 >= REVEALING_HINT ? 'revealed' : null),
  }));
}

export function nextHintReveals(card: Scorecard, question: PracticeQuestion): boolean {
  return entryFor(card, question).hints + 1 >= REVEALING_HINT;
}

export function slipsOf(card: Scorecard): { entry: Entry; slip: Slip }[] {
  return card.flatMap((entry) => entry.slips.map((slip) => ({ entry, slip })));
}

export function accuracy(card: Scorecard, stage?: QuestionStage): { right: number; asked: number } {
  const answered = card.filter(
    (entry) => entry.first !== null && (!stage || entry.stage === stage),
  );
  return {
    right: answered.filter(({ first }) => first === 'right').length,
    asked: answered.length,
  };
}

/** An answer counts as revealed whether or not a wrong try came first. */
export function helpIn(card: Scorecard): { hints: number; revealed: number } {
  return {
    hints: card.reduce((sum, entry) => sum + entry.hints, 0),
    revealed: card.filter(({ hints }) => hints >= REVEALING_HINT).length,
  };
}

/** What every scored exercise can say about the last answer. */
export type Response =
  | { readonly kind: 'slip'; readonly stage: QuestionStage; readonly slip: Slip }
  | { readonly kind: 'hint'; readonly level: number }
  | Settled;

export interface Settled {
  readonly kind: 'right' | 'revealed';
  readonly stage: QuestionStage;
  /** The squares that the answer was about, and its number if it had one. */
  readonly squares: readonly Square[];
  readonly value?: number;
}

export interface Scored {
  readonly card: Scorecard;
  readonly response: Response;
}

export function slipped(card: Scorecard, question: PracticeQuestion, slip: Slip): Scored {
  return {
    card: withSlip(card, question, slip),
    response: { kind: 'slip', stage: question.stage, slip },
  };
}

export function hinted(card: Scorecard, question: PracticeQuestion): Scored {
  return {
    card: withHint(card, question),
    response: { kind: 'hint', level: entryFor(card, question).hints + 1 },
  };
}

/** The question is over: the student answered it rightly, or asked for the answer. */
export function settled(
  card: Scorecard,
  question: PracticeQuestion,
  revealed: boolean,
  squares: readonly Square[],
  value?: number,
): Scored {
  return {
    card: revealed ? withHint(card, question) : withRight(card, question),
    response: { kind: revealed ? 'revealed' : 'right', stage: question.stage, squares, value },
  };
}
