import { squareName } from '../../core/board.ts';
import { listed } from '../../text/words.ts';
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
import { say } from '../../text/say.ts';
import { mention, mentionAll, type Phrase, phrase, sentences } from '../narration.ts';
import { narrateImpossible, tourEnding } from '../classical/common-words.ts';
import { crossingOptions, crossingQuestion, toldNoCrossing } from '../classical/lettered-board.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

const QUADRANTS = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'];

export function shapeOf(letter: string): 'diamond' | 'square' {
  return letter === 'a' || letter === 'd' ? 'diamond' : 'square';
}

/** A verdict is about the end that was planned. A closed tour may yet come out by another. */
function prospects({ planner }: RogetPosition, sound: boolean): string {
  if (planner.end === null) {
    return sound
      ? say({ defaultMessage: 'From there the tour can be finished.' })
      : say({ defaultMessage: 'From there the rounds cannot finish the tour.' });
  }
  const end = squareName(CHESSBOARD, planner.end);
  return sound
    ? say({ defaultMessage: 'From there the tour can still end on {end}.' }, { end })
    : say({ defaultMessage: 'From there the rounds can no longer end on {end}.' }, { end });
}

export function narrateRoget(position: RogetPosition): TonedPhrase {
  const { problem, path, choice, added, used } = position;
  const end = lastOf(path);
  const letter = LETTERS[end];
  switch (position.state) {
    case 'ready':
      return [
        'plain',
        sentences(
          problem.end === null
            ? phrase({ defaultMessage: 'The knight stands on {knight}.' }, { knight: mention(end) })
            : phrase(
                { defaultMessage: 'The knight stands on {knight}, and must end on {goal}.' },
                { knight: mention(end), goal: mention(problem.end) },
              ),
          say({ defaultMessage: 'The board is split into four quadrants of 16 squares.' }),
        ),
      ];
    case 'label':
      return [
        'plain',
        phrase(
          {
            defaultMessage:
              'In every quadrant, letters a and d each make a diamond, and b and c each make a tilted square. A round visits all 16 squares of one letter. The first round takes {letter}.',
          },
          { letter },
        ),
      ];
    case 'reserve':
      return ['plain', explainReserve(position)];
    case 'planRound':
      return ['candidate', explainRound(position, takenIn(choice))];
    case 'runQuadrant':
      return [
        'chosen',
        sentences(
          phrase(
            {
              defaultMessage:
                'In the {quadrant, select, topLeft {top left} topRight {top right} bottomLeft {bottom left} other {bottom right}} quadrant, the knight follows the {shape, select, diamond {diamond} other {tilted square}} of letter {letter}: {squares}.',
            },
            {
              quadrant: QUADRANTS[quadrantOf(end)],
              shape: shapeOf(letter),
              letter,
              squares: mentionAll(added, 'chosen'),
            },
          ),
          position.ahead.length === 0 &&
            say({ defaultMessage: 'That finishes round {round, number}.' }, { round: used.length }),
        ),
      ];
    case 'chooseLetter': {
      const { square, sound } = takenIn(choice);
      return [
        'candidate',
        sentences(
          phrase(
            {
              defaultMessage:
                'From {knight} the knight can reach {count, plural, one {# square} other {# squares}} where a new round can begin. It takes {square}, which has letter {letter}.',
            },
            {
              knight: mention(end),
              count: choice?.options.length ?? 0,
              square: mention(square, 'chosen'),
              letter: LETTERS[square],
            },
          ),
          problem.rule === 'course'
            ? say({ defaultMessage: 'The simpler rule allows any unused letter.' })
            : prospects(position, sound),
        ),
      ];
    }
    case 'cross':
      return [
        'chosen',
        phrase(
          {
            defaultMessage:
              'The knight moves from {from} to {to}, which has letter {letter}. Every change of letter goes between a diamond and a tilted square.',
          },
          { from: mention(path[path.length - 2]), to: mention(end, 'chosen'), letter },
        ),
      ];
    case 'playEnding':
      return [
        'chosen',
        phrase(
          {
            defaultMessage:
              'The four rounds are over, and the knight visits the reserved squares: {squares}.',
          },
          { squares: mentionAll(added, 'chosen') },
        ),
      ];
    case 'solved':
      return [
        'chosen',
        sentences(
          say(
            { defaultMessage: 'All four rounds are finished, in the order {order}.' },
            { order: Array.from(used).join(' ') },
          ),
          tourEnding(position, path),
        ),
      ];
    case 'stuck':
      return explainStuck(position);
    case 'impossible':
      return narrateImpossible(position);
  }
}

function explainStuck(position: RogetPosition): TonedPhrase {
  const { path, used, planner } = position;
  const knight = mention(lastOf(path), 'failed');
  if (used.length < 4 && exitsFrom(CHESS_GRAPH, path).length > 0) {
    return [
      'failed',
      phrase(
        {
          defaultMessage:
            'With {reserved} reserved for the ending, no round can begin a knight’s move from {knight}. Other choices do lead to a tour.',
        },
        { reserved: mentionAll(planner.reserved), knight },
      ),
    ];
  }
  if (used.length < 4 || planner.end === null) return toldNoCrossing(position);
  const goal = mention(planner.end);
  return [
    'failed',
    isFull(position)
      ? phrase(
          {
            defaultMessage:
              'The last round ends on {knight}, and not on {goal}. Other choices do get there.',
          },
          { knight, goal },
        )
      : phrase(
          {
            defaultMessage:
              'The last round ends on {knight}, and from there the knight cannot reach the ending on {goal}. Other choices do get there.',
          },
          { knight, goal },
        ),
  ];
}

function explainReserve({ problem, planner: { end, reserved, free } }: RogetPosition): Phrase {
  const last = end ?? problem.start;
  const letter = LETTERS[last];
  const aim = sentences(
    phrase(
      { defaultMessage: 'The tour must end on {last}, which has letter {letter}.' },
      { last: mention(last, 'chosen'), letter },
    ),
    problem.closed && say({ defaultMessage: 'It is a knight’s move from the start.' }),
  );
  if (reserved.length === 0)
    return sentences(
      aim,
      say(
        {
          defaultMessage:
            'So letter {letter} is kept for the fourth round, and no square needs to be reserved.',
        },
        { letter },
      ),
    );
  return sentences(
    aim,
    phrase(
      { defaultMessage: '{squares} are reserved to be visited last.' },
      { squares: mentionAll(reserved) },
    ),
    free
      ? say({
          defaultMessage: 'A round may then leave a quadrant unfinished.',
        })
      : say({ defaultMessage: 'Four rounds alone cannot end there.' }),
  );
}

function explainRound(position: RogetPosition, round: Route): Phrase {
  return sentences(
    phrase(
      {
        defaultMessage:
          '{ways, plural, =1 {There is only one way to go round letter {letter} from {first}, and it ends on {last}.} other {There are # ways to go round letter {letter} from {first}. The knight takes one that ends on {last}.}}',
      },
      {
        ways: position.choice?.options.length ?? 0,
        letter: LETTERS[round.square],
        first: mention(round.squares[0]),
        last: mention(round.square, 'chosen'),
      },
    ),
    whyThisRound(position, round),
  );
}

function whyThisRound(position: RogetPosition, { square, sound }: Route): string {
  const { problem, used } = position;
  if (problem.rule === 'course' && used.length < 4) {
    return isCorner(square)
      ? say({ defaultMessage: 'That is a corner.' })
      : say({ defaultMessage: 'That is not a corner, and the simpler rule checks nothing else.' });
  }
  if (hasGoal(position)) return prospects(position, sound);
  if (used.length === 4)
    return say({ defaultMessage: 'This is the last round, so it may end anywhere.' });
  const inReach = [...new Set(CHESS_GRAPH[square].map((next) => LETTERS[next]))]
    .filter((letter) => !used.includes(letter))
    .toSorted();
  if (inReach.length === 0)
    return say({ defaultMessage: 'From there the knight cannot reach any unused letter.' });
  const values = { count: inReach.length, letters: listed(inReach) };
  return sound
    ? say(
        {
          defaultMessage:
            'From there the knight can reach {count, plural, one {the unused letter} other {the unused letters}} {letters}.',
        },
        { ...values },
      )
    : say(
        {
          defaultMessage:
            'From there the knight can reach {count, plural, one {the unused letter} other {the unused letters}} {letters}, but the rounds cannot finish the tour.',
        },
        { ...values },
      );
}

export function rogetQuestion(position: RogetPosition): Phrase | null {
  const { state, path, ahead, used } = position;
  const end = lastOf(path);
  if (state === 'runQuadrant')
    return ahead.length === 0 && used.length < 4 ? crossingQuestion(position) : null;
  if (state === 'label' && hasGoal(position))
    return phrase({ defaultMessage: 'Do any squares have to be reserved for the ending?' });
  return state === 'label' || state === 'reserve' || state === 'cross'
    ? phrase(
        {
          defaultMessage:
            'How should the round of letter {letter} run from {knight}, and where should it end?',
        },
        { letter: LETTERS[end], knight: mention(end) },
      )
    : null;
}

export function rogetOptions(position: RogetPosition): OptionWords[] {
  const { state, choice, problem, planner } = position;
  const course = problem.rule === 'course';
  const verdict = (sound: boolean): string =>
    planner.end === null
      ? say(
          { defaultMessage: '{sound, select, true {can finish} other {cannot finish}}' },
          { sound },
        )
      : say(
          {
            defaultMessage: '{sound, select, true {can end on {end}} other {cannot end on {end}}}',
          },
          { sound, end: squareName(CHESSBOARD, planner.end) },
        );
  if (state === 'chooseLetter')
    return crossingOptions(position, LETTERS, (sound) => (course ? '' : verdict(sound)));
  return (choice?.options ?? []).map(({ square, squares, sound }) => {
    const corner = isCorner(square) ? say({ defaultMessage: 'a corner' }) : '';
    return {
      label: phrase(
        { defaultMessage: 'Through {first} and {second} to {last}' },
        { first: mention(squares[1]), second: mention(squares[4]), last: mention(square) },
      ),
      remark: course ? corner : verdict(sound),
    };
  });
}
