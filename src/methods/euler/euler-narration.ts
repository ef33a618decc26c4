import { area, fileName, type Square } from '../../core/board.ts';
import {
  type EulerPosition,
  isComplete,
  isFull,
  MOST_RESTARTS,
  type Repair,
  repaired,
} from '../../solvers/euler/euler.ts';
import { exitsFrom, isCircuit, lastOf } from '../../solvers/classical/knight-graph.ts';
import { takenIn } from '../../solvers/classical/rules.ts';
import { say } from '../../text/say.ts';
import { listed } from '../../text/words.ts';
import { mention, type Phrase, phrase, sentences, type Tone } from '../narration.ts';
import { stillExists, narrateImpossible, tourEnding } from '../classical/common-words.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

export function leftoverLetter({ leftovers }: EulerPosition, square: Square): string {
  return fileName(leftovers.indexOf(square));
}

function lettered(position: EulerPosition, square: Square, tone: Tone): Phrase {
  const name = mention(square, tone);
  return position.leftovers.includes(square)
    ? phrase(
        { defaultMessage: '{square} ({letter})' },
        { square: name, letter: leftoverLetter(position, square) },
      )
    : name;
}

export function narrateEuler(position: EulerPosition): TonedPhrase {
  const { problem, path, choice, restarts } = position;
  const end = lastOf(path);
  const left = area(problem.board) - path.length;
  switch (position.state) {
    case 'ready':
      return [
        'plain',
        path.length > 1
          ? phrase(
              {
                defaultMessage:
                  'The supplied path runs from {first} to {end} and misses {left, plural, one {# square} other {# squares}}. Euler’s method repairs a path without taking any square off it.',
              },
              { first: mention(path[0]), end: mention(end), left },
            )
          : phrase(
              {
                defaultMessage:
                  'The knight stands on {end}. Euler’s plan is to move anywhere until the knight reaches a dead end, and then to repair the path.',
              },
              { end: mention(end) },
            ),
      ];
    case 'walk':
      return [
        'chosen',
        phrase(
          {
            defaultMessage:
              'The knight goes to {end}, {free, plural, =1 {the only free square in reach} other {one of # free squares in reach. Any of them will do}}. That is visit {visit, number}.',
          },
          { end: mention(end, 'chosen'), free: choice?.options.length ?? 0, visit: path.length },
        ),
      ];
    case 'halt':
      if (isComplete(position))
        return [
          'chosen',
          phrase(
            { defaultMessage: 'The knight stops on {end}, with no leftover square.' },
            { end: mention(end, 'chosen') },
          ),
        ];
      return [
        'failed',
        isFull(position)
          ? phrase(
              {
                defaultMessage:
                  'Every square is visited, but {end} is not a knight’s move from {first}. Reversing parts of the path can change its end until it is.',
              },
              { end: mention(end, 'failed'), first: mention(path[0]) },
            )
          : phrase(
              {
                defaultMessage:
                  'The knight is at a dead end on {end}, with {left, plural, one {# leftover square, marked with a letter} other {# leftover squares, each marked with a letter}}. The path needs a new end that is a knight’s move from a leftover square.',
              },
              { end: mention(end, 'failed'), left },
            ),
      ];
    case 'choose':
      return explainChoice(position, takenIn(choice));
    case 'reverse':
      return ['chosen', sentences(explainReversal(position, takenIn(choice)), outlook(position))];
    case 'reopen':
      return [
        'chosen',
        sentences(
          phrase(
            {
              defaultMessage:
                'The circuit is cut after {end}, and the visits are numbered again from {first}.',
            },
            { end: mention(end, 'chosen'), first: mention(path[0]) },
          ),
          outlook(position),
        ),
      ];
    case 'attach':
      return [
        'chosen',
        phrase(
          {
            defaultMessage:
              'The leftover square {square} joins the path as visit {visit, number}. {left, plural, =0 {No square is left.} one {# square is left.} other {# squares are left.}}',
          },
          { square: lettered(position, end, 'chosen'), visit: path.length, left },
        ),
      ];
    case 'restart':
      return [
        'plain',
        phrase(
          {
            defaultMessage:
              'The knight goes back to {start} to try another path. This is restart {restarts, number} of at most {most, number}.',
          },
          { start: mention(end), restarts, most: MOST_RESTARTS },
        ),
      ];
    case 'solved':
      return [
        'chosen',
        sentences(
          say(
            {
              defaultMessage:
                'Every square is visited, after {reversals, plural, one {# reversal} other {# reversals}} and {restarts, plural, one {# restart} other {# restarts}}.',
            },
            { reversals: position.reversals, restarts },
          ),
          tourEnding(position, path),
        ),
      ];
    case 'stuck':
      return [
        'failed',
        sentences(
          left === 0
            ? say({
                defaultMessage:
                  'The supplied path could not be repaired. None of the reversals that were tried ends it a knight’s move from its start.',
              })
            : say({
                defaultMessage:
                  'The supplied path could not be repaired. None of the reversals that were tried ends it a knight’s move from a leftover square.',
              }),
          stillExists(position),
        ),
      ];
    case 'gaveUp':
      return [
        'failed',
        sentences(
          say(
            {
              defaultMessage:
                'The method gave up, because no path could be repaired in {restarts, plural, one {# restart} other {# restarts}}.',
            },
            { restarts },
          ),
          stillExists(position),
          say({ defaultMessage: 'Try another seed, or the Divide method.' }),
        ),
      ];
    case 'impossible':
      return narrateImpossible(position);
  }
}

function explainChoice(position: EulerPosition, repair: Repair): TonedPhrase {
  const { path, choice } = position;
  const end = mention(lastOf(path));
  const square = mention(repair.square, 'chosen');
  const visit = path.indexOf(repair.square) + 1;
  const after = repaired(path, repair);
  switch (repair.kind) {
    case 'step':
      return [
        'candidate',
        phrase(
          {
            defaultMessage:
              'The end, {end}, is now a knight’s move from the leftover square {square}, so that square can be attached.',
          },
          { end, square: lettered(position, repair.square, 'chosen') },
        ),
      ];
    case 'tail':
      return [
        'candidate',
        sentences(
          phrase(
            {
              defaultMessage:
                'The end, {end}, is a knight’s move from {square}, visit {visit, number}. With {square} as the pivot, reversing everything after it makes {newEnd} the end.',
            },
            { end, square, visit, newEnd: mention(lastOf(after), 'candidate') },
          ),
          !choice?.forced && whyThisPivot(position, after),
        ),
      ];
    case 'head':
      return [
        'candidate',
        phrase(
          {
            defaultMessage:
              'The first square, {first}, is a knight’s move from {square}, visit {visit, number}. Reversing everything before {square} makes {newFirst} the first square.',
          },
          { first: mention(path[0]), square, visit, newFirst: mention(after[0], 'candidate') },
        ),
      ];
    case 'open':
      return [
        'candidate',
        phrase(
          {
            defaultMessage:
              'The path is a circuit, so it can be cut anywhere. If it is cut after {square}, it will end a knight’s move from a leftover square.',
          },
          { square },
        ),
      ];
    case 'stop':
      return [
        'failed',
        phrase(
          {
            defaultMessage:
              'The method finds no reversals that bring the end from {end} to a square that can reach {isFull, select, true {the start square} other {a leftover square}}, so it drops this path.',
          },
          { end, isFull: isFull(position) },
        ),
      ];
  }
}

function whyThisPivot(position: EulerPosition, after: readonly Square[]): Phrase {
  const more = (position.plan?.length ?? 1) - 1;
  if (more > 0) {
    return phrase(
      {
        defaultMessage:
          'After {more, plural, one {# more reversal} other {# more reversals}}, the end will reach {isFull, select, true {the start square} other {a leftover square}}.',
      },
      { more, isFull: isFull(position) },
    );
  }
  const leftover = exitsFrom(position.graph, after).at(0);
  return leftover === undefined
    ? phrase({ defaultMessage: 'From there it reaches the start square.' })
    : phrase(
        { defaultMessage: 'From there it reaches the leftover square {square}.' },
        { square: lettered(position, leftover, 'plain') },
      );
}

function explainReversal({ path }: EulerPosition, { kind, square }: Repair): Phrase {
  const index = path.indexOf(square);
  return kind === 'head'
    ? phrase(
        {
          defaultMessage:
            'Visits 1 to {last, number} now run backwards, so the path begins on {first}.',
        },
        { last: index, first: mention(path[0], 'chosen') },
      )
    : phrase(
        {
          defaultMessage:
            'From {pivot} the path now goes to {next}. Visits {first, number} to {last, number} run backwards, and the path ends on {end}.',
        },
        {
          pivot: mention(square),
          next: mention(path[index + 1]),
          first: index + 2,
          last: path.length,
          end: mention(lastOf(path), 'chosen'),
        },
      );
}

function outlook({ graph, path }: EulerPosition): string {
  if (isCircuit(graph, path))
    return say({ defaultMessage: 'The two ends are a knight’s move apart, so it is a circuit.' });
  if (path.length === graph.length) return say({ defaultMessage: 'It is not closed yet.' });
  return exitsFrom(graph, path).length > 0
    ? say({ defaultMessage: 'The end can now reach a leftover square.' })
    : say({ defaultMessage: 'The end cannot reach a leftover square yet.' });
}

export function eulerQuestion(position: EulerPosition): Phrase | null {
  if (isComplete(position)) return null;
  const end = mention(lastOf(position.path));
  if (['ready', 'walk', 'attach', 'restart'].includes(position.state))
    return phrase(
      { defaultMessage: 'Can the knight go on from {end}, and if so, where?' },
      { end },
    );
  return ['halt', 'reverse', 'reopen'].includes(position.state)
    ? phrase(
        { defaultMessage: 'The path ends on {end}. What is the next step in repairing it?' },
        { end },
      )
    : null;
}

export function eulerOptions(position: EulerPosition): OptionWords[] {
  const { graph, path, choice, state } = position;
  return (choice?.options ?? []).map((repair) => {
    const square = mention(repair.square);
    if (state === 'walk')
      return { label: phrase({ defaultMessage: 'Go to {square}' }, { square }), remark: '' };
    if (repair.kind === 'step')
      return {
        label: phrase(
          { defaultMessage: 'Attach {square}' },
          { square: lettered(position, repair.square, 'plain') },
        ),
        remark: '',
      };
    if (repair.kind === 'stop')
      return {
        label: phrase({ defaultMessage: 'Drop this path' }),
        remark: say({ defaultMessage: 'no repair found' }),
      };
    const after = repaired(path, repair);
    const reached = exitsFrom(graph, after).map((next) => leftoverLetter(position, next));
    const gains = [
      ...(repair.kind !== 'open' && isCircuit(graph, after)
        ? [say({ defaultMessage: 'makes a circuit' })]
        : []),
      ...(reached.length > 0
        ? [say({ defaultMessage: 'reaches {letters}' }, { letters: listed(reached) })]
        : []),
    ];
    const label = {
      tail: phrase(
        { defaultMessage: 'Pivot {square}: ends on {end}' },
        { square, end: mention(lastOf(after)) },
      ),
      head: phrase(
        { defaultMessage: 'Pivot {square}: begins on {first}' },
        { square, first: mention(after[0]) },
      ),
      open: phrase({ defaultMessage: 'Reopen to end on {square}' }, { square }),
    }[repair.kind];
    return { label, remark: gains.join(' · ') };
  });
}
