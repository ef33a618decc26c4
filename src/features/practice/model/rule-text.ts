import { mayUndo, type RuleContext, type RuleStage } from './warnsdorff-machine.ts';
import { area } from '../../../core/board.ts';
import type { QuestionStage, Response, Slip } from './scorecard.ts';
import type { Task } from './task.ts';
import { counted } from '../../../text/words.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import {
  mention,
  mentionAll,
  type Narration,
  type Phrase,
  glue,
} from '../../../methods/narration.ts';
import { followsRule } from '../../../solvers/search/hand-position.ts';
import type { LosingTie } from './losing-tie.ts';
import { explainSlip, KNIGHTS_MOVE } from './slip-text.ts';
import { tiePreferenceOf } from './tie-text.ts';

export type RuleState = RuleStage | 'arrived' | 'deadEnd' | 'done';

export function ruleQuestion(
  state: RuleState,
  context: RuleContext,
  losingTie: LosingTie | null,
): Phrase {
  const { position, unrated, task } = context;
  const knight = mention(position.knight);
  switch (state) {
    case 'arrived':
    case 'reach':
      return glue`Mark every square that the knight can move to from ${knight}.`;
    case 'rate':
      return glue`How many unvisited squares can be reached from ${mention(unrated[0], 'chosen')}?`;
    case 'pick':
      return task.demandsTie
        ? glue`Pick the move. In a tie, take ${tiePreferenceOf(task.problem)}.`
        : glue`Pick the move that Warnsdorff’s rule makes.`;
    case 'deadEnd':
      if (mayUndo(context)) return glue`No move is left from ${knight}. Undo the last one.`;
      return wayOut(context, losingTie);
    case 'done':
      return position.path.length === area(task.problem.board)
        ? glue`You toured the whole board.`
        : glue`Task complete.`;
  }
}

function wayOut({ task }: RuleContext, losingTie: LosingTie | null): Phrase {
  if (whyImpossible(task.problem))
    return glue`No tour starts here, so no undoing can help. Try another start or board.`;
  if (losingTie?.kind === 'found')
    return glue`Undoing one move at a time could take thousands more.`;
  return losingTie?.kind === 'none'
    ? glue`No other choice at any tie lets the rule finish from here.`
    : glue`The search for a better choice at some tie gave up. There may still be one.`;
}

export function ruleFeedback(state: RuleState, context: RuleContext): Narration {
  const { response, position, task } = context;

  const knight = mention(position.knight);
  if (state === 'deadEnd' && response?.kind !== 'undone') return deadEnd(context);
  switch (response?.kind) {
    case undefined:
      return {
        title: 'Warnsdorff’s rule',
        tone: 'plain',
        phrase: glue`Always move to the square with the fewest onward moves. Each answer is checked at once, and first answers are scored.`,
      };
    case 'slip':
      return slipFeedback(task, response.stage, response.slip);
    case 'hint':
      return { title: 'Hint', tone: 'candidate', phrase: hint(state, response.level) };
    case 'marked':
      return {
        title: 'Yes',
        tone: 'chosen',
        phrase: glue`The knight can reach ${mention(response.square, 'candidate')}. Mark any others, then press “That’s all”.`,
      };
    case 'right':
    case 'revealed':
      return {
        title: response.kind === 'right' ? 'Right' : 'The answer',
        tone: response.kind === 'right' ? 'chosen' : 'plain',
        phrase: answer(response),
      };
    case 'played':
      return {
        title: 'Played for you',
        tone: 'plain',
        phrase: glue`The machine made ${counted(response.squares.length, 'move')} by the rule, and the knight is on ${knight}.`,
      };
    case 'undone': {
      const sequel =
        position.untried.length > 0
          ? 'has another candidate to try'
          : 'has no other candidate either';
      return {
        title: 'Undone',
        tone: 'failed',
        phrase: glue`${mentionAll(response.lost, 'failed')} is free again. ${knight} ${sequel}.`,
      };
    }
    case 'rewound':
      return {
        title: 'The tie that lost it',
        tone: 'candidate',
        phrase: glue`From ${knight}, ${mentionAll(response.lost, 'failed')} tied for the fewest moves, but led to the dead end. With another tied square the rule can finish.`,
      };
  }
}

export function slipFeedback({ problem }: Task, stage: QuestionStage, slip: Slip): Narration {
  return explainSlip(problem.board, stage, slip, tiePreferenceOf(problem));
}

function deadEnd({ position, task }: RuleContext): Narration {
  const left = counted(area(task.problem.board) - position.path.length, 'square');
  if (!followsRule(task.problem, task.path)) {
    const phrase = glue`The knight is stuck with ${left} left. The moves that this task began with did not follow the rule.`;
    return { title: 'A dead end, not of your making', tone: 'failed', phrase };
  }
  const phrase = whyImpossible(task.problem)
    ? glue`The knight is stuck with ${left} left, as it had to be: no tour starts here.`
    : glue`Your moves were right, yet the knight is stuck with ${left} left. The rule is a good guess, not a guarantee.`;
  return { title: 'The rule failed, not you', tone: 'failed', phrase };
}

function answer({ stage, squares, value = 0 }: Extract<Response, { squares: unknown }>): Phrase {
  if (stage === 'reach') return glue`The knight can reach ${mentionAll(squares, 'candidate')}.`;
  const [square, ...rivals] = squares;
  if (stage === 'rate')
    return glue`${mention(square, 'candidate')} has ${counted(value, 'onward move')}.`;
  return rivals.length === 0
    ? glue`${mention(square, 'chosen')} had the fewest onward moves (${value}).`
    : glue`${mention(square, 'chosen')} tied with ${mentionAll(rivals)} for the fewest onward moves (${value}).`;
}

function hint(state: RuleState, level: number): Phrase {
  if (state === 'reach') {
    return level === 1
      ? glue`${KNIGHTS_MOVE} Go round the knight like a clock, and skip visited squares.`
      : glue`The ringed squares are a knight’s move away. Mark those that are not visited.`;
  }
  if (state === 'rate') {
    return level === 1
      ? glue`Imagine the knight on the green square. Visited squares do not count, nor does the one it came from.`
      : glue`Count the ringed squares.`;
  }
  return level === 1
    ? glue`Compare the candidates’ ratings. The lowest wins, even a 0.`
    : glue`The ringed squares have the fewest onward moves.`;
}
