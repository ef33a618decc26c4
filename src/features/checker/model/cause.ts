import type { Board } from '../../../core/board.ts';
import type { Walk } from './reading/reading.ts';
import type { Phrase } from '../../../methods/narration.ts';
import type { Judgement } from './judge.ts';
import type { Departure } from './rule.ts';

/** A symptom, and the bug that most often causes it. */
export interface Cause {
  readonly id:
    | 'wrap'
    | 'off-board'
    | 'move-table'
    | 'not-cleared'
    | 'start-reentered'
    | 'not-marked'
    | 'edge-test'
    | 'one-left'
    | 'missing-direction'
    | 'stale-ratings'
    | 'impossible-start'
    | 'dead-end'
    | 'stopped-early'
    | 'slow'
    | 'no-tour-claimed'
    | 'stack-overflow';
  readonly title: string;
  readonly phrase: Phrase;
}

export interface Evidence extends Judgement {
  readonly walk: Walk;
  readonly board: Board;
  readonly departure: Departure | null;
}

export type Symptom = (evidence: Evidence) => Cause | null;

export const ZERO_ADVICE =
  'Probably 0 means both “start” and “empty”. Number from 1, or mark empty squares with −1.';
