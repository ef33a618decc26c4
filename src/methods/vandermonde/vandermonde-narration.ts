import { area, type Board, colOf, rowOf, type Square } from '../../core/board.ts';
import { counted } from '../../text/words.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import {
  type Exchange,
  extensions,
  type Image,
  takenExchange,
  type VandermondePosition,
} from '../../solvers/vandermonde/vandermonde.ts';
import { mention, type Phrase, glue, type Tone } from '../narration.ts';
import { ifForced, stillExists, tourEnding, WAS_FORCED } from '../classical/common-words.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

/** File over rank: a pair of coordinates, never to be reduced. */
export function fraction(board: Board, square: Square): string {
  return `${colOf(board, square) + 1}/${board.rows - rowOf(board, square)}`;
}

const IMAGE_NAMES: Readonly<Record<Image, string>> = {
  self: 'chain itself',
  across: 'left–right image',
  down: 'top–bottom image',
  turn: 'half-turn image',
};

function move(from: Square, to: Square, tone: Tone): Phrase {
  return glue`${mention(from, tone)}–${mention(to, tone)}`;
}

function removed({ square, rejoin, detour }: Exchange, tone: Tone): Phrase {
  return glue`${move(square, rejoin, tone)} and ${move(detour[0], lastOf(detour), tone)}`;
}

function added({ square, rejoin, detour }: Exchange, tone: Tone): Phrase {
  return glue`${move(square, detour[0], tone)} and ${move(rejoin, lastOf(detour), tone)}`;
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
        glue`${mention(end)} is written ${fraction(board, end)}, file over rank. The aim is a chain of ${quarter} squares that never lands on a mirror image of one of its own, marked •.`,
      ];
    case 'extend': {
      const count = choice?.options.length ?? 0;
      let why =
        count === 1
          ? 'It is the only candidate left.'
          : `Of ${count} candidates none is rated lower: ways on, plus 1 for using up a way home.`;
      if (choice?.forced) why = WAS_FORCED;
      return [
        'chosen',
        glue`The chain goes to ${mention(end, 'chosen')}, ${fraction(board, end)}, its square ${chain.length} of ${quarter}, which uses up its three images. ${why}`,
      ];
    }
    case 'retreat': {
      const why =
        position.previousState === 'findExchange'
          ? 'These circuits cannot be joined'
          : 'The chain could not be finished and linked that way';
      const left = extensions(position).length;
      return [
        'failed',
        glue`${why}, so ${mention(lastOf(lastOf(failed)), 'failed')} is taken back. From ${mention(end)} there ${left > 1 ? 'are' : 'is'} ${left === 0 ? 'nothing left to try' : counted(left, 'untried candidate')}.`,
      ];
    }
    case 'reflect':
      return [
        'plain',
        glue`The chain is whole. Writing ${mirror}−x for x, ${mirror}−y for y, or both, gives three images of it, and the four together cover every square once.`,
      ];
    case 'link': {
      const link = choice?.taken;
      if (link?.kind !== 'link' || link.image === 'self') {
        return [
          'chosen',
          glue`${ifForced(position)}${mention(end)} touches the chain’s own start, ${mention(chain[0], 'chosen')}, so the chain and its images close into four circuits of ${quarter}.`,
        ];
      }
      return [
        'chosen',
        glue`${ifForced(position)}${mention(end)} touches ${mention(link.square, 'chosen')}, where the ${IMAGE_NAMES[link.image]} begins, and that leads back to ${mention(chain[0])}. So the four chains make two circuits of ${2 * quarter}.`,
      ];
    }
    case 'findExchange':
      if (!exchange)
        return [
          'failed',
          [
            'No move of the first circuit lies a knight’s move from one of another at both ends, so there is no exchange.',
          ],
        ];
      return [
        'candidate',
        glue`${ifForced(position)}${removed(exchange, 'failed')} are moves of different circuits. Since ${added(exchange, 'chosen')} are knight’s moves too, one pair can replace the other.`,
      ];
    case 'splice':
      return [
        'chosen',
        glue`${exchange ? glue`Out go ${removed(exchange, 'failed')}; in come ${added(exchange, 'chosen')}. ` : ''}Two circuits have become one of ${circuits[0].length} squares.`,
      ];
    case 'solved':
      return ['chosen', glue`One circuit covers the board. ${tourEnding(position, circuits[0])}`];
    case 'gaveUp':
      return [
        'failed',
        glue`No chain that links and joins was found in ${counted(position.backtracks, 'retreat')}. ${stillExists(position)}`,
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
    return glue`The chain ends on ${end}. What comes next?`;
  if (state === 'reflect') return glue`Where can the chain’s end, ${end}, be linked?`;
  return (state === 'link' || state === 'splice') && circuits.length > 1
    ? ['Which two moves can be exchanged, to make two circuits one?']
    : null;
}

export function vandermondeOptions({ problem, choice }: VandermondePosition): OptionWords[] {
  return (choice?.options ?? []).map((option) => {
    switch (option.kind) {
      case 'extension':
        return {
          label: glue`${mention(option.square)}, ${fraction(problem.board, option.square)}`,
          remark: `rated ${option.rating}`,
        };
      case 'link':
        return {
          label: glue`The ${IMAGE_NAMES[option.image]}, at ${mention(option.square)}`,
          remark: option.image === 'self' ? '4 circuits' : '2 circuits',
        };
      case 'exchange':
        return { label: glue`Cut ${removed(option, 'plain')}`, remark: '' };
    }
  });
}
