import type { Square } from '../../core/board.ts';
import {
  COLLINI_LETTERS as LETTERS,
  type ColliniPosition,
  MOON_ORDERS,
  nextLetter,
} from '../../solvers/collini/collini.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import { isCorner } from '../../solvers/classical/lettering.ts';
import { takenIn } from '../../solvers/classical/rules.ts';
import { say } from '../../text/say.ts';
import { mention, type Phrase, phrase, sentences } from '../narration.ts';
import { tourEnding } from '../classical/common-words.ts';
import { crossingOptions, crossingQuestion, toldNoCrossing } from '../classical/lettered-board.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

export function usedLetters({ path }: ColliniPosition): string[] {
  return [...new Set(path.map((square) => LETTERS[square]))];
}

const spaced = (order: string): string => Array.from(order).join(' ');
const isInFrame = (square: Square): boolean => LETTERS[square] >= 'a';

export function narrateCollini(position: ColliniPosition): TonedPhrase {
  const { problem, path, choice, order } = position;
  const end = lastOf(path);
  const letter = LETTERS[end];
  switch (position.state) {
    case 'ready':
      return [
        'plain',
        phrase(
          {
            defaultMessage:
              'The knight stands on {knight}. The board is split into a centre of 16 squares and a frame of 48 squares around it.',
          },
          { knight: mention(end) },
        ),
      ];
    case 'label':
      return [
        'plain',
        sentences(
          say({
            defaultMessage:
              'Each small letter is a circuit of 12 squares in the frame. Each capital is a circuit of 4 in the centre.',
          }),
          problem.rule === 'course'
            ? say({ defaultMessage: 'The simpler rule takes the circuits in any order.' })
            : say(
                {
                  defaultMessage: 'The knight follows the cycle {cycle}, starting from {letter}.',
                },
                { cycle: spaced(order), letter },
              ),
        ),
      ];
    case 'chooseDirection':
      return ['candidate', explainDirection(position)];
    case 'runCircuit': {
      const { squares } = takenIn(choice);
      return [
        'chosen',
        phrase(
          {
            defaultMessage:
              'The knight goes round all {count, number} squares of letter {letter}, from {first} to {last}. That is circuit {done, number} of 8.',
          },
          {
            count: squares.length,
            letter,
            first: mention(squares[0]),
            last: mention(end, 'chosen'),
            done: usedLetters(position).length,
          },
        ),
      ];
    }
    case 'chooseLetter':
      return ['candidate', explainLetter(position)];
    case 'cross':
      return ['chosen', explainCrossing(path[path.length - 2], end)];
    case 'solved':
      return [
        'chosen',
        sentences(
          say(
            {
              defaultMessage: 'The knight has gone round all eight circuits, in the order {order}.',
            },
            { order: usedLetters(position).join(' ') },
          ),
          tourEnding(position, path),
        ),
      ];
    case 'stuck':
      return toldNoCrossing(position);
  }
}

function explainLetter(position: ColliniPosition): Phrase {
  const { problem, path, choice } = position;
  const { square, sound } = takenIn(choice);
  let why = sound
    ? say({ defaultMessage: 'That letter is next in the cycle.' })
    : say(
        {
          defaultMessage: 'That is out of turn, because the next letter in the cycle is {letter}.',
        },
        { letter: nextLetter(position) ?? '' },
      );
  if (problem.rule === 'course')
    why = say({ defaultMessage: 'The simpler rule allows any unused letter.' });
  return sentences(
    phrase(
      {
        defaultMessage:
          'From {knight} the knight can reach {count, plural, one {# free square} other {# free squares}}. It takes {square}, which has letter {letter}.',
      },
      {
        knight: mention(lastOf(path)),
        count: choice?.options.length ?? 0,
        square: mention(square, 'chosen'),
        letter: LETTERS[square],
      },
    ),
    why,
  );
}

function explainCrossing(from: Square, to: Square): Phrase {
  let way = isInFrame(to)
    ? say({ defaultMessage: 'It goes from the centre to the frame.' })
    : say({ defaultMessage: 'It goes from the frame to the centre.' });
  if (isInFrame(from) === isInFrame(to))
    way = isInFrame(to)
      ? say({ defaultMessage: 'It stays in the frame.' })
      : say({ defaultMessage: 'It stays in the centre.' });
  return sentences(
    phrase(
      { defaultMessage: 'The knight moves from {from} to {to}, which has letter {letter}.' },
      { from: mention(from), to: mention(to, 'chosen'), letter: LETTERS[to] },
    ),
    way,
  );
}

function explainDirection(position: ColliniPosition): Phrase {
  const { problem, choice } = position;
  const taken = takenIn(choice);
  const other = choice?.options.find((route) => route !== taken) ?? taken;
  const wanted = nextLetter(position);
  const way = phrase(
    { defaultMessage: 'If the knight goes to {first} first, circuit {letter} ends on {last}.' },
    {
      first: mention(taken.square, 'chosen'),
      letter: LETTERS[taken.square],
      last: mention(lastOf(taken.squares), 'chosen'),
    },
  );
  if (wanted === null)
    return sentences(
      way,
      say({ defaultMessage: 'It is the last circuit, so either direction will do.' }),
    );
  const values = {
    ours: taken.sound,
    theirs: other.sound,
    otherEnd: mention(lastOf(other.squares), other.sound ? 'candidate' : 'failed'),
  };
  return sentences(
    way,
    problem.rule === 'course'
      ? phrase(
          {
            defaultMessage:
              '{ours, select, true {That is not a corner.} other {That is a corner.}} The other direction ends on {otherEnd}, {theirs, select, true {which is not a corner} other {which is a corner}}. The simpler rule checks nothing else.',
          },
          { ...values },
        )
      : phrase(
          {
            defaultMessage:
              'From there the knight {ours, select, true {can} other {cannot}} reach the next letter, {wanted}. The other direction ends on {otherEnd}, {theirs, select, true {which would work} other {which would not work}}.',
          },
          { ...values, wanted },
        ),
  );
}

export function colliniQuestion(position: ColliniPosition): Phrase | null {
  const { state, path } = position;
  if (state === 'runCircuit') return crossingQuestion(position);
  if (state !== 'label' && state !== 'cross') return null;
  const end = lastOf(path);
  return phrase(
    { defaultMessage: 'Which way should the knight go round circuit {letter} from {knight}?' },
    { letter: LETTERS[end], knight: mention(end) },
  );
}

export function colliniOptions(position: ColliniPosition): OptionWords[] {
  const { state, problem, choice } = position;
  const course = problem.rule === 'course';
  if (state === 'label')
    return Object.values(MOON_ORDERS).map((order) => ({
      label: phrase({ defaultMessage: 'Cycle {cycle}' }, { cycle: spaced(order) }),
      remark: '',
    }));
  if (state === 'chooseLetter')
    return crossingOptions(position, LETTERS, (sound) =>
      sound && !course ? say({ defaultMessage: 'next in the cycle' }) : '',
    );
  const wanted = nextLetter(position);
  return (choice?.options ?? []).map(({ square, squares, sound }) => {
    const reach =
      wanted === null
        ? ''
        : say(
            {
              defaultMessage:
                '{sound, select, true {reaches {wanted}} other {cannot reach {wanted}}}',
            },
            { sound, wanted },
          );
    const corner = isCorner(lastOf(squares)) ? say({ defaultMessage: 'a corner' }) : '';
    return {
      label: phrase(
        { defaultMessage: 'Through {first}, ending on {last}' },
        { first: mention(square), last: mention(lastOf(squares)) },
      ),
      remark: course ? corner : reach,
    };
  });
}
