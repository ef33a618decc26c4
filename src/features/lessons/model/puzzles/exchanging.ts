import type { Square } from '../../../../core/board.ts';
import { vandermondeMethod } from '../../../../methods/vandermonde/vandermonde-method.ts';
import { bothWays, lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { entered } from '../../../../solvers/classical/rules.ts';
import {
  type Exchange,
  takenExchange,
  type VandermondePosition,
} from '../../../../solvers/vandermonde/vandermonde.ts';
import { drawnOver } from '../drawing.ts';
import { type Figure, type Ink, line, polygon, rings } from '../../../../methods/figure.ts';
import { mention, mentionAll, type Phrase, phrase } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import type { Scene } from '../../../../methods/scene.ts';
import { canFinish } from './choosing.ts';
import { onBoard, type PuzzlePosition, right, shuffled, notAMove, wrong } from './puzzle.ts';

/** A move of the first circuit. */
type Cut = Pick<Exchange, 'square' | 'rejoin'>;

interface Joining {
  readonly before: VandermondePosition;
  /** Each exchange that leads to a tour, and the stage after it. */
  readonly good: readonly { readonly exchange: Exchange; readonly next: () => PuzzlePosition }[];
}

const CIRCUIT_INKS: readonly Ink[] = ['plain', 'b', 'a', 'c'];
const DECOYS = 3;

function circuitsScene({ problem, circuits }: VandermondePosition): Scene {
  return drawnOver(pathScene(problem.board, []), {
    lines: circuits.map((circuit, index) =>
      polygon(circuit, CIRCUIT_INKS[index], index === 0 ? 'faint' : 'thin'),
    ),
    letters: circuits
      .slice(1)
      .flatMap((other, index) =>
        other.map((square) => ({ square, text: '•', ink: CIRCUIT_INKS[index + 1] })),
      ),
  });
}

function dottedBeside({ graph, circuits }: VandermondePosition, square: Square): Square[] {
  return graph[square].filter((to) => !circuits[0].includes(to));
}

function cutFigure(before: VandermondePosition, { square, rejoin }: Cut): Figure {
  return {
    lines: [line([square, rejoin], 'failed')],
    rings: [
      ...rings(dottedBeside(before, square), 'candidate'),
      ...rings(dottedBeside(before, rejoin), 'a'),
    ],
  };
}

function named({ square, rejoin }: Cut): Phrase {
  return [...mention(square), '–', ...mention(rejoin)];
}

function entering({ before, good }: Joining, cut: Cut): PuzzlePosition {
  const { square: from, rejoin } = cut;
  const scene = drawnOver(circuitsScene(before), cutFigure(before, cut));
  return {
    scene,
    ask: phrase(
      {
        defaultMessage:
          'The move {cut} is cut. From {from}, the knight enters a dotted circuit at an orange square and goes all the way round it. It must finish on a blue square, because those are a knight’s move from {rejoin}. Pick the orange square.',
      },
      { cut: named(cut), from: mention(from), rejoin: mention(rejoin) },
    ),
    hint: phrase({
      defaultMessage:
        'Going all the way round, the knight finishes one move from where it came in. Which orange square has a coloured line to a blue one?',
    }),
    answer: onBoard((entry) => {
      const name = mention(entry, 'failed');
      const other = before.circuits.slice(1).find((circuit) => circuit.includes(entry));
      if (!other)
        return wrong(
          phrase({ defaultMessage: '{name} is on the first circuit already.' }, { name }),
        );
      if (!dottedBeside(before, from).includes(entry)) return wrong(notAMove(from, entry));
      const way = good.find(
        ({ exchange }) => exchange.square === from && exchange.detour[0] === entry,
      );
      if (way)
        return right(
          phrase(
            {
              defaultMessage:
                'The knight comes in at {entry}, goes round to {last}, and returns to {rejoin}. The two circuits are now one.',
            },
            {
              entry: mention(entry, 'chosen'),
              last: mention(lastOf(way.exchange.detour), 'chosen'),
              rejoin: mention(rejoin),
            },
          ),
          way.next(),
        );
      const ends = bothWays(other, entry).map(lastOf);
      const lines = [
        line([from, entry], 'chosen'),
        ...ends.map((end) => line([entry, end], 'failed')),
      ];
      return wrong(
        phrase(
          {
            defaultMessage:
              'From {name}, the two ways round finish on {ends}. Neither of them lets the knight return to {rejoin} and complete a tour.',
          },
          { name, ends: mentionAll(ends, 'failed'), rejoin: mention(rejoin) },
        ),
        { marked: drawnOver(scene, { lines }) },
      );
    }),
  };
}

function cutting(joining: Joining, sound: Cut): PuzzlePosition {
  const { before, good } = joining;
  const [first] = before.circuits;
  const decoys = first
    .map((square, index) => ({ square, rejoin: first[(index + 1) % first.length] }))
    .filter(({ square }) => !good.some(({ exchange }) => exchange.square === square))
    .filter(({ square, rejoin }) =>
      [square, rejoin].every((end) => dottedBeside(before, end).length > 0),
    );
  const cuts = shuffled([sound, ...shuffled(decoys, sound.square).slice(0, DECOYS)], sound.rejoin);
  const scene = circuitsScene(before);
  return {
    scene,
    ask: phrase({
      defaultMessage:
        'Which of these grey moves can be cut? Point at one, or tap it once. The dotted squares a knight’s move from one of its ends turn orange, and those from its other end turn blue. You need a coloured line from an orange square to a blue one.',
    }),
    hint: phrase({ defaultMessage: 'Try the move {cut}.' }, { cut: named(sound) }),
    offers: cuts.map((cut) => ({
      id: `cut${cut.square}`,
      label: named(cut),
      preview: cutFigure(before, cut),
    })),
    answer(given) {
      const cut = cuts.find(({ square }) => `cut${square}` === given);
      if (!cut)
        return {
          verdict: 'allowed',
          words: phrase({
            defaultMessage: 'First choose the move to cut, with one of the buttons.',
          }),
        };
      if (cut === sound)
        return right(
          phrase({ defaultMessage: 'Yes, the move {cut} can be cut.' }, { cut: named(cut) }),
          entering(joining, cut),
        );
      const [orange, blue] = [cut.square, cut.rejoin].map((end) =>
        mentionAll(dottedBeside(before, end)),
      );
      return wrong(
        phrase(
          {
            defaultMessage:
              'From {first} the knight can reach {orange}. From {second} it can reach {blue}. No move of the dotted circuit goes from the first list to the second.',
          },
          { first: mention(cut.square), orange, second: mention(cut.rejoin), blue },
        ),
        { marked: drawnOver(scene, cutFigure(before, cut)) },
      );
    },
  };
}

/** The reader finds the cut and then the entry. With three joins to make, each cut is supplied. */
export function exchanging(
  before: VandermondePosition,
  ways: readonly VandermondePosition[],
  after: (way: VandermondePosition) => PuzzlePosition,
): PuzzlePosition | null {
  const good = ways.flatMap((way) => {
    const exchange = takenExchange(way);
    return exchange && canFinish(vandermondeMethod.solver, way)
      ? [{ exchange, next: () => after(way) }]
      : [];
  });
  const own = takenExchange(entered(vandermondeMethod.solver, 'findExchange', before));
  const cut = (good.find(({ exchange }) => exchange.id === own?.id) ?? good.at(0))?.exchange;
  if (!cut) return null;
  const isOnlyJoin = before.state === 'link' && before.circuits.length === 2;
  return (isOnlyJoin ? cutting : entering)({ before, good }, cut);
}
