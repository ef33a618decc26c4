import { area, type Board, colOf, rowOf, type Square } from '../../core/board.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import {
  type Exchange,
  extensions,
  takenExchange,
  type VandermondePosition,
} from '../../solvers/vandermonde/vandermonde.ts';
import { say } from '../../text/say.ts';
import {
  mention,
  mentionMove,
  type Phrase,
  phrase,
  sentences,
  series,
  type Tone,
} from '../narration.ts';
import { stillExists, tourEnding } from '../classical/common-words.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

/** Column over row: a pair of coordinates, never to be reduced. */
export function fraction(board: Board, square: Square): string {
  return `${colOf(board, square) + 1}/${board.rows - rowOf(board, square)}`;
}

function removed({ square, rejoin, detour }: Exchange, tone: Tone): Phrase {
  return series([mentionMove(square, rejoin, tone), mentionMove(detour[0], lastOf(detour), tone)]);
}

function added({ square, rejoin, detour }: Exchange, tone: Tone): Phrase {
  return series([mentionMove(square, detour[0], tone), mentionMove(rejoin, lastOf(detour), tone)]);
}

export function narrateVandermonde(position: VandermondePosition): TonedPhrase {
  const { problem, chain, circuits, choice, failed } = position;
  const { board } = problem;
  const quarter = area(board) / 4;
  const end = lastOf(chain);
  const exchange = takenExchange(position);
  const mirror = board.cols + 1;
  switch (position.state) {
    case 'ready':
      return [
        'plain',
        phrase(
          {
            defaultMessage:
              'Vandermonde writes {start} as {fraction}, its column over its row. He wants a chain of {quarter, number} squares that never lands on a mirror image of one of its own squares. The images are marked •.',
          },
          { start: mention(end), fraction: fraction(board, end), quarter },
        ),
      ];
    case 'extend':
      return [
        'chosen',
        sentences(
          phrase(
            {
              defaultMessage:
                'The chain goes to {square} ({fraction}), square {length, number} of {quarter, number}, and uses up its three images.',
            },
            {
              square: mention(end, 'chosen'),
              fraction: fraction(board, end),
              length: chain.length,
              quarter,
            },
          ),
          !choice?.forced &&
            say(
              {
                defaultMessage:
                  '{count, plural, =1 {It is the only candidate left.} other {There were # candidates, and no other had a lower rating.}}',
              },
              { count: choice?.options.length ?? 0 },
            ),
        ),
      ];
    case 'retreat': {
      const undone = mention(lastOf(lastOf(failed)), 'failed');
      return [
        'failed',
        sentences(
          position.previousState === 'findExchange'
            ? phrase(
                {
                  defaultMessage:
                    'These circuits cannot be joined, so the move to {undone} is undone.',
                },
                { undone },
              )
            : phrase(
                {
                  defaultMessage:
                    'The chain could not be finished and linked that way, so the move to {undone} is undone.',
                },
                { undone },
              ),
          phrase(
            {
              defaultMessage:
                'From {end}, {left, plural, =0 {nothing is left to try} one {# candidate is left to try} other {# candidates are left to try}}.',
            },
            { end: mention(end), left: extensions(position).length },
          ),
        ),
      ];
    }
    case 'reflect':
      return [
        'plain',
        phrase(
          {
            defaultMessage:
              'The chain is complete. Replacing x with {mirror, number}−x, or y with {mirror, number}−y, or both, gives three mirror images of it. Together, the four chains cover every square once.',
          },
          { mirror },
        ),
      ];
    case 'link': {
      const link = choice?.taken;
      const values = { end: mention(end), quarter };
      if (link?.kind !== 'link' || link.image === 'self') {
        return [
          'chosen',
          phrase(
            {
              defaultMessage:
                '{end} is a knight’s move from the chain’s own start, {start}. So the chain and its images close into four circuits of {quarter, number} squares.',
            },
            { ...values, start: mention(chain[0], 'chosen') },
          ),
        ];
      }
      return [
        'chosen',
        phrase(
          {
            defaultMessage:
              '{end} is a knight’s move from {square}, where the {image, select, across {left–right image} down {top–bottom image} other {half-turn image}} begins, and that image leads back to {start}. So the four chains make two circuits of {half, number} squares.',
          },
          {
            ...values,
            square: mention(link.square, 'chosen'),
            image: link.image,
            start: mention(chain[0]),
            half: 2 * quarter,
          },
        ),
      ];
    }
    case 'findExchange':
      if (!exchange)
        return [
          'failed',
          phrase({
            defaultMessage:
              'No move of the first circuit can be exchanged with a move of another circuit, because their ends are never both a knight’s move apart.',
          }),
        ];
      return [
        'candidate',
        phrase(
          {
            defaultMessage:
              '{old} are moves of different circuits. {fresh} are knight’s moves too, so they can replace the first two.',
          },
          { old: removed(exchange, 'failed'), fresh: added(exchange, 'chosen') },
        ),
      ];
    case 'splice':
      return [
        'chosen',
        sentences(
          exchange &&
            phrase(
              { defaultMessage: 'The moves {old} are replaced by {fresh}.' },
              { old: removed(exchange, 'failed'), fresh: added(exchange, 'chosen') },
            ),
          say(
            { defaultMessage: 'Two circuits have become one circuit of {length, number} squares.' },
            { length: circuits[0].length },
          ),
        ),
      ];
    case 'solved':
      return [
        'chosen',
        sentences(
          say({ defaultMessage: 'One circuit covers the board.' }),
          tourEnding(position, circuits[0]),
        ),
      ];
    case 'gaveUp':
      return [
        'failed',
        sentences(
          say(
            {
              defaultMessage:
                'The method gave up after {backtracks, plural, one {# backtrack} other {# backtracks}}, without finding a chain that can be linked and joined.',
            },
            { backtracks: position.backtracks },
          ),
          stillExists(position),
        ),
      ];
  }
}

export function vandermondeQuestion({
  state,
  chain,
  circuits,
}: VandermondePosition): Phrase | null {
  const end = mention(lastOf(chain));
  if (state === 'ready' || state === 'extend' || state === 'retreat')
    return phrase({ defaultMessage: 'The chain ends on {end}. What comes next?' }, { end });
  if (state === 'reflect')
    return phrase({ defaultMessage: 'Where can the chain’s end, {end}, be linked?' }, { end });
  return (state === 'link' || state === 'splice') && circuits.length > 1
    ? phrase({ defaultMessage: 'Which two moves can be exchanged to join two circuits into one?' })
    : null;
}

export function vandermondeOptions({ problem, choice }: VandermondePosition): OptionWords[] {
  return (choice?.options ?? []).map((option) => {
    switch (option.kind) {
      case 'extension':
        return {
          label: phrase(
            { defaultMessage: '{square}, {fraction}' },
            { square: mention(option.square), fraction: fraction(problem.board, option.square) },
          ),
          remark: say({ defaultMessage: 'rated {rating, number}' }, { rating: option.rating }),
        };
      case 'link':
        return {
          label: phrase(
            {
              defaultMessage:
                '{image, select, self {The chain itself} across {The left–right image} down {The top–bottom image} other {The half-turn image}}, at {square}',
            },
            { image: option.image, square: mention(option.square) },
          ),
          remark: say(
            { defaultMessage: '{count, plural, one {# circuit} other {# circuits}}' },
            { count: option.image === 'self' ? 4 : 2 },
          ),
        };
      case 'exchange':
        return {
          label: phrase({ defaultMessage: 'Cut {moves}' }, { moves: removed(option, 'plain') }),
          remark: '',
        };
    }
  });
}
