import { squareName } from '../../core/board.ts';
import { counted, listed } from '../../text/words.ts';
import { exitsFrom, lastOf } from '../../solvers/classical/knight-graph.ts';
import {
  CHESS_GRAPH,
  CHESSBOARD,
  isCorner,
  isFull,
  type Route,
} from '../../solvers/classical/lettering.ts';
import { hasGoal, type RogetPosition } from '../../solvers/roget/roget.ts';
import { quadrantOf, ROGET_LETTERS as LETTERS } from '../../solvers/roget/rounds.ts';
import { takenIn } from '../../solvers/classical/rules.ts';
import { mention, mentionAll, type Phrase, glue } from '../narration.ts';
import { ifForced, narrateImpossible, tourEnding } from '../classical/common-words.ts';
import {
  crossingOptions,
  crossingQuestion,
  toldNoCrossing,
  withLetter,
} from '../classical/lettered-board.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

const QUADRANT_NAMES = ['top left', 'top right', 'bottom left', 'bottom right'];

export function shapeOf(letter: string): string {
  return letter === 'a' || letter === 'd' ? 'diamond' : 'square';
}

/** A verdict is about the end that was planned. A closed tour may yet come out by another. */
function goalOf({ planner }: RogetPosition): string {
  return planner.end === null ? 'finish' : `end on ${squareName(CHESSBOARD, planner.end)}`;
}

export function narrateRoget(position: RogetPosition): TonedPhrase {
  const { problem, path, choice, added, used, planner } = position;
  const end = lastOf(path);
  const letter = LETTERS[end];
  switch (position.state) {
    case 'ready':
      return [
        'plain',
        glue`The knight stands on ${mention(end)}${problem.end === null ? '' : glue`, bound for ${mention(problem.end)}`}. The board is split into four quadrants of 16 squares.`,
      ];
    case 'label':
      return [
        'plain',
        glue`In every quadrant, a and d each make a diamond of four moves, and b and c each a square. A round visits all 16 squares of one letter, beginning with ${letter}.`,
      ];
    case 'reserve':
      return ['plain', explainReserve(position)];
    case 'planRound':
      return ['candidate', explainRound(position, takenIn(choice))];
    case 'runQuadrant': {
      const over = position.ahead.length === 0 ? ` That finishes round ${used.length}.` : '';
      return [
        'chosen',
        glue`In the ${QUADRANT_NAMES[quadrantOf(end)]} quadrant the knight follows the ${shapeOf(letter)} of ${letter}: ${mentionAll(added, 'chosen')}.${over}`,
      ];
    }
    case 'chooseLetter': {
      const { square, sound } = takenIn(choice);
      let why = sound
        ? `from which the tour can ${goalOf(position)}`
        : `though from there the rounds cannot ${goalOf(position)}`;
      if (problem.rule === 'course') why = 'for any unused letter will do';
      return [
        'candidate',
        glue`${ifForced(position)}${mention(end)} touches ${counted(choice?.options.length ?? 0, 'square')} where a new round can begin. The knight takes ${withLetter(LETTERS, square)}, ${why}.`,
      ];
    }
    case 'cross': {
      const from = path[path.length - 2];
      return [
        'chosen',
        glue`The knight moves from ${mention(from)} to ${withLetter(LETTERS, end)}. This change of letter, like every other, joins a diamond and a square.`,
      ];
    }
    case 'playEnding':
      return [
        'chosen',
        glue`The four rounds are over, and the knight plays the reserved squares: ${mentionAll(added, 'chosen')}.`,
      ];
    case 'solved':
      return [
        'chosen',
        glue`All four rounds are run, in the order ${Array.from(used).join(' ')}. ${tourEnding(position, path)}`,
      ];
    case 'stuck':
      if (used.length < 4 && exitsFrom(CHESS_GRAPH, path).length > 0) {
        return [
          'failed',
          glue`With ${mentionAll(planner.reserved)} set aside, no round can begin on a square that ${mention(end, 'failed')} touches. Other choices do get through.`,
        ];
      }
      if (used.length < 4 || planner.end === null) return toldNoCrossing(position);
      return [
        'failed',
        glue`The last round ends on ${mention(end, 'failed')}, ${isFull(position) ? 'and not on' : 'out of reach of the ending on'} ${mention(planner.end)}. Other choices do get there.`,
      ];
    case 'impossible':
      return narrateImpossible(position);
  }
}

function explainReserve({ problem, planner: { end, reserved, free } }: RogetPosition): Phrase {
  const last = end ?? problem.start;
  const aim = glue`The tour is to end on ${withLetter(LETTERS, last)}${problem.closed ? ', a move from the start' : ''}.`;
  if (reserved.length === 0)
    return glue`${aim} So ${LETTERS[last]} is kept for the fourth round, and no square need be set aside.`;
  const why = free
    ? 'Rounds may then leave a quadrant unfinished.'
    : 'Four rounds alone cannot end there.';
  return glue`${aim} ${mentionAll(reserved)} are set aside to be played last. ${why}`;
}

function lettersTouched({ used }: RogetPosition, { square }: Route): string[] {
  return [...new Set(CHESS_GRAPH[square].map((next) => LETTERS[next]))]
    .filter((letter) => !used.includes(letter))
    .toSorted();
}

function explainRound(position: RogetPosition, round: Route): Phrase {
  const { problem, choice, used } = position;
  const touched = lettersTouched(position, round);
  let why =
    touched.length > 0
      ? `which touches the unused ${listed(touched)}`
      : 'which touches no unused letter';
  if (touched.length > 0 && !round.sound) why += ', but leads to no tour';
  if (used.length === 4) why = 'and as it is the last, any would do';
  if (hasGoal(position))
    why = round.sound
      ? `so the tour can still ${goalOf(position)}`
      : `so the rounds can no longer ${goalOf(position)}`;
  if (problem.rule === 'course' && used.length < 4)
    why = isCorner(round.square) ? 'a corner' : 'no corner, and the course rule asks no more';
  const ways = choice?.options.length ?? 0;
  const letter = glue`round letter ${LETTERS[round.square]} from ${mention(round.squares[0])}`;
  const ends = glue`ends on ${mention(round.square, 'chosen')}, ${why}`;
  if (ways === 1) return glue`The only way ${letter} ${ends}.`;
  return glue`${ifForced(position)}${choice?.forced ? 'of' : 'Of'} ${ways} ways ${letter}, the knight takes one that ${ends}.`;
}

export function rogetQuestion(position: RogetPosition): Phrase | null {
  const { state, path, ahead, used } = position;
  const end = lastOf(path);
  if (state === 'runQuadrant')
    return ahead.length === 0 && used.length < 4 ? crossingQuestion(position) : null;
  if (state === 'label' && hasGoal(position))
    return ['Must any squares be set aside for the ending?'];
  return state === 'label' || state === 'reserve' || state === 'cross'
    ? glue`How should the round of letter ${LETTERS[end]} run from ${mention(end)}, and where should it end?`
    : null;
}

export function rogetOptions(position: RogetPosition): OptionWords[] {
  const { state, choice, problem } = position;
  const course = problem.rule === 'course';
  const verdict = (sound: boolean): string => `${sound ? 'can' : 'cannot'} ${goalOf(position)}`;
  if (state === 'chooseLetter')
    return crossingOptions(position, LETTERS, (sound) => (course ? '' : verdict(sound)));
  return (choice?.options ?? []).map(({ square, squares, sound }) => {
    const corner = isCorner(square) ? 'a corner' : '';
    return {
      label: glue`By ${mention(squares[1])} and ${mention(squares[4])} to ${mention(square)}`,
      remark: course ? corner : verdict(sound),
    };
  });
}
