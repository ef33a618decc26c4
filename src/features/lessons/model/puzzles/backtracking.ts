import type { Square } from '../../../../core/board.ts';
import { isKnightMove } from '../../../../core/moves.ts';
import { counted } from '../../../../text/words.ts';
import type { Moment } from '../../../../methods/method.ts';
import { mention, type Phrase, glue } from '../../../../methods/narration.ts';
import type { StackFrame } from '../../../../methods/scene.ts';
import { momentsOf } from '../../../../methods/trace.ts';
import { finished, onBoard, type Puzzle, right, type PuzzlePosition, wrong } from './puzzle.ts';

/** The next moment in this state, or the run's last. */
function onTo(from: Moment, state: string): Moment {
  let moment = from.next() ?? from;
  while (moment.state !== state && moment.ending === null) moment = moment.next() ?? moment;
  return moment;
}

function framesOf({ stack }: Moment): readonly StackFrame[] {
  if (!stack) throw new Error('This puzzle needs a method that has a stack.');
  return stack.frames(1, stack.depth);
}

function untried({ candidates }: StackFrame): Square[] {
  return candidates.filter(({ status }) => status === 'waiting').map(({ square }) => square);
}

function whyNotThere(deadEnd: Moment, resumed: Moment, square: Square): Phrase {
  const name = mention(square, 'failed');
  const frame = framesOf(deadEnd).find((each) => each.square === square);
  if (!frame) return glue`${name} is not on the path. The knight can only go back the way it came.`;
  if (frame.depth > resumed.depth)
    return glue`${name} has no untried candidate, so its frame comes off the stack too.`;
  return glue`That is further back than it need go. A later square than ${name} still has a candidate to try.`;
}

function retreating(deadEnd: Moment, left: number): PuzzlePosition {
  const resumed = onTo(deadEnd, 'chooseMin');
  if (left === 0 || resumed.ending !== null)
    return finished(deadEnd.scene(), glue`You have done just what the search does.`);

  return {
    scene: deadEnd.scene(),
    stack: deadEnd.stack,
    ask: glue`A dead end on ${mention(deadEnd.knight, 'failed')}. Pick the square to which the knight backs up.`,
    hint: glue`Go down the stack to the first frame that has an amber candidate.`,
    answer: onBoard((square) =>
      square === resumed.knight
        ? right(
            glue`${counted(deadEnd.depth - resumed.depth, 'frame')} off the stack, and ${mention(square, 'chosen')} is on top.`,
            resuming(resumed, left),
          )
        : wrong(whyNotThere(deadEnd, resumed, square)),
    ),
  };
}

function resuming(resumed: Moment, left: number): PuzzlePosition {
  const [before] = momentsOf(resumed.problem, resumed.step - 1, resumed.step - 1);
  const chosen = onTo(resumed, 'advance');
  const top = framesOf(before)[before.depth - 1];
  const from = mention(before.knight);
  const whyNot = (square: Square): Phrase => {
    const name = mention(square, 'failed');
    if (untried(top).includes(square))
      return glue`${name} is untried, but it is not next in the frame’s list.`;
    if (top.candidates.some((each) => each.square === square))
      return glue`${name} has been tried from ${from} already. It would fail in just the same way.`;
    return isKnightMove(before.problem.board, before.knight, square)
      ? glue`${name} is still on the path.`
      : glue`${name} is no knight’s move from ${from}.`;
  };
  return {
    scene: before.scene(),
    stack: before.stack,
    ask: glue`Which square does it try next from ${from}?`,
    hint: glue`Read the top frame from left to right.`,
    answer: onBoard((square) =>
      square === chosen.knight
        ? right(
            glue`It goes to ${mention(square, 'chosen')}${left > 1 ? ', and on to the next dead end' : ''}.`,
            retreating(left > 1 ? onTo(chosen, 'deadEnd') : chosen, left - 1),
          )
        : wrong(whyNot(square)),
    ),
  };
}

/** From the first dead end after the step: where does the search go back to, and what does it try? */
export const retreat: Puzzle = ({ problem, step, moves }) => {
  const [moment] = momentsOf(problem, step, step);
  return retreating(onTo(moment, 'deadEnd'), moves);
};
