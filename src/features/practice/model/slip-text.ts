import type { Board } from '../../../core/board.ts';
import { neighbours } from '../../../core/moves.ts';
import type { Slip, SlipKind, QuestionStage } from './scorecard.ts';
import {
  mention,
  mentionAll,
  type Narration,
  type Phrase,
  glue,
} from '../../../methods/narration.ts';

export const SLIP_NAMES: Readonly<Record<SlipKind, string>> = {
  notAMove: 'Not a knight’s move',
  visitedSquare: 'Took a visited square',
  missedMove: 'Missed a move',
  countedOwnSquare: 'Counted the knight’s own square',
  countedVisited: 'Counted a visited square',
  emptyBoardNumber: 'Used the empty board’s number',
  countedTooMany: 'Counted too many',
  tookMaximum: 'Took the maximum',
  notMinimum: 'Not the minimum',
  wrongTie: 'Broke the tie another way',
  triedAgain: 'Tried a failed square again',
  misjudgedDeadEnd: 'Misjudged the dead end',
  undidTooFew: 'Undid too few',
  undidTooMany: 'Undid too many',
  outOfTurn: 'Out of turn',
  wrongStack: 'Wrong stack',
};

export const STAGE_NAMES: Readonly<Record<QuestionStage, string>> = {
  reach: 'Reachable squares',
  rate: 'Ratings',
  pick: 'Choice of move',
  count: 'Counts',
  deadEnd: 'Is it a dead end?',
  undone: 'Frames undone',
  next: 'Next candidate',
  stack: 'The stack',
};

export const KNIGHTS_MOVE = 'A knight goes two squares one way, then one sideways.';

/** `tieRule` says what a demanded tie rule prefers. */
export function explainSlip(
  board: Board,
  stage: QuestionStage,
  slip: Slip,
  tieRule: string = '',
): Narration {
  return {
    title: SLIP_NAMES[slip.kind],
    tone: 'failed',
    phrase: slipPhrase(board, stage, slip, tieRule),
  };
}

function slipPhrase(board: Board, stage: QuestionStage, slip: Slip, tieRule: string): Phrase {
  const square = mention(slip.square);
  const culprits = mentionAll(slip.culprits, 'failed');
  const several = slip.culprits.length > 1;
  switch (slip.kind) {
    case 'notAMove':
      return glue`The knight cannot reach ${culprits}. ${KNIGHTS_MOVE}`;
    case 'visitedSquare':
      return glue`${culprits} is a knight’s move away, but it is already on the path.`;
    case 'missedMove':
      return stage === 'reach'
        ? glue`The knight can also reach ${culprits}. Mark ${several ? 'them' : 'it'} too.`
        : glue`${square} has more moves than that. They are ringed on the board: count again.`;
    case 'countedOwnSquare':
      return glue`That is one too many. The knight is on ${culprits}, so it is visited, like any square with a number.`;
    case 'countedVisited':
      return glue`${culprits} ${several ? 'are' : 'is'} a move from ${square} but already visited. Count only unvisited squares.`;
    case 'emptyBoardNumber':
      return glue`${square} had ${neighbours(board, slip.square).length} moves on the empty board, but ${culprits} are visited now.`;
    case 'countedTooMany':
      return glue`Even on an empty board ${square} has fewer moves than that. Moves that leave the board do not count.`;
    case 'tookMaximum':
      return glue`${culprits} has the most onward moves. The rule takes the fewest, to reach awkward squares while it still can.`;
    case 'notMinimum':
      return glue`Another candidate has fewer onward moves than ${culprits}.`;
    case 'wrongTie':
      return glue`${culprits} is tied for the fewest, but this task’s rule prefers ${tieRule}.`;
    case 'triedAgain':
      return glue`${culprits} has been tried from here, and failed. Choose among the others.`;
    case 'misjudgedDeadEnd':
      return slip.culprits.length > 0
        ? glue`From ${square} the knight can still reach ${culprits}.`
        : glue`Every square a knight’s move from ${square} is visited.`;
    case 'undidTooFew':
      return glue`The call on ${culprits} has no candidate waiting, so it is undone too.`;
    case 'undidTooMany':
      return glue`The call on ${culprits} still has a candidate waiting, so the undoing stops there.`;
    case 'outOfTurn':
      return glue`Not ${culprits}. The top call takes the first of its candidates that is still waiting.`;
    case 'wrongStack':
      return glue`The stack is always the path: undone calls have left it, and the new call goes on top of its caller.`;
  }
}
