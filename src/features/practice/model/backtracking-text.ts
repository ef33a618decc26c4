import type { PredictionStage } from './backtracking-machine.ts';
import type { Square } from '../../../core/board.ts';
import { neighbours } from '../../../core/moves.ts';
import type { Response, QuestionStage } from './scorecard.ts';
import { counted } from '../../../text/words.ts';
import {
  mention,
  mentionAll,
  type Narration,
  type Phrase,
  glue,
} from '../../../methods/narration.ts';
import type { PlayablePrediction } from './predictions.ts';
import { explainSlip } from './slip-text.ts';

export type PredictionState = PredictionStage | 'played' | 'done';

/** The square whose call makes the next move. */
function moverOf({ path, undone }: PlayablePrediction): Square {
  return path[path.length - 1 - undone];
}

export function predictionQuestion(state: PredictionState, prediction: PlayablePrediction): Phrase {
  const { path, next } = prediction;
  switch (state) {
    case 'deadEnd':
      return glue`The knight has just reached ${mention(path[path.length - 1])}. Is this a dead end?`;
    case 'undone':
      return glue`How many frames are undone before the search moves on?`;
    case 'next':
      return glue`Which candidate is tried next? Pick it on the board.`;
    case 'stack':
      return glue`After the move to ${mention(next, 'chosen')}, what is on the stack? The top is last.`;
    case 'played':
      return glue`The search has moved on to ${mention(next, 'chosen')}.`;
    case 'done':
      return glue`Task complete.`;
  }
}

export function squaresToLookAt(stage: PredictionStage, prediction: PlayablePrediction): Square[] {
  const { moments, path, undone, next } = prediction;
  const { board } = moments[0].problem;
  if (stage === 'deadEnd') return neighbours(board, path[path.length - 1]);
  if (stage === 'undone') return path.slice(-undone);
  if (stage === 'stack') return [moverOf(prediction), next];
  const candidates = moments[moments.length - 3].scene().candidates ?? [];
  return candidates.filter(({ status }) => status === 'waiting').map(({ square }) => square);
}

const HINTS: Readonly<Partial<Record<PredictionState, readonly [nudge: string, rings: string]>>> = {
  deadEnd: [
    'It is a dead end if every square a knight’s move away is visited.',
    'The ringed squares are a knight’s move away. Is any of them free?',
  ],
  undone: [
    'Read down the stack. Each call with no outlined candidate waiting is undone.',
    'The calls on the ringed squares have nothing left to try. Count them.',
  ],
  next: [
    'Look at the top frame. Struck-out candidates have failed; outlined ones wait in order.',
    'The ringed squares are waiting. The first in the top frame goes next.',
  ],
  stack: [
    'The stack holds one call for each square of the path, and no others.',
    'The two ringed squares end the path.',
  ],
};

export function predictionFeedback(
  state: PredictionState,
  prediction: PlayablePrediction,
  response: Response | null,
): Narration {
  switch (response?.kind) {
    case undefined:
      return {
        title: 'Predict the search',
        tone: 'plain',
        phrase: glue`Plain search tries each call’s candidates in order, and undoes a call that has none left.`,
      };
    case 'slip':
      return explainSlip(prediction.moments[0].problem.board, response.stage, response.slip);
    case 'hint':
      return {
        title: 'Hint',
        tone: 'candidate',
        phrase: [HINTS[state]?.[response.level - 1] ?? ''],
      };
    case 'right':
      return { title: 'Right', tone: 'chosen', phrase: answer(response.stage, prediction) };
    case 'revealed':
      return { title: 'The answer', tone: 'plain', phrase: answer(response.stage, prediction) };
  }
}

function answer(stage: QuestionStage, prediction: PlayablePrediction): Phrase {
  const { path, candidates, undone, next } = prediction;
  const mover = mention(moverOf(prediction));
  if (stage === 'deadEnd') {
    return undone > 0
      ? glue`It is a dead end: no unvisited square is a move away.`
      : glue`It is no dead end: the knight can reach ${mentionAll(candidates, 'candidate')}, so nothing is undone.`;
  }
  if (stage === 'undone') {
    const squares = mentionAll(path.slice(-undone).toReversed(), 'failed');
    return glue`${counted(undone, 'frame')}: ${squares}. The call on ${mover} still has a candidate waiting.`;
  }
  if (stage === 'next')
    return glue`${mention(next, 'chosen')} is the first candidate still waiting at ${mover}.`;
  return glue`The new call on ${mention(next, 'chosen')} sits on top of its caller, ${mover}.`;
}
