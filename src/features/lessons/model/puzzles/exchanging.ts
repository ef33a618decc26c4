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
import { mention, mentionAll, type Phrase, glue } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import type { Scene } from '../../../../methods/scene.ts';
import { canFinish } from './choosing.ts';
import { onBoard, type PuzzlePosition, right, shuffled, wrong } from './puzzle.ts';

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
  return glue`${mention(square)}–${mention(rejoin)}`;
}

function entering({ before, good }: Joining, cut: Cut): PuzzlePosition {
  const { square: from, rejoin } = cut;
  const scene = drawnOver(circuitsScene(before), cutFigure(before, cut));
  return {
    scene,
    ask: glue`The move ${named(cut)} is cut. Pick the amber square by which ${mention(from)} should enter a dotted circuit, so that going all round it ends on a blue one, which touches ${mention(rejoin)}.`,
    hint: glue`Going all round ends one move from the entry. Which amber square has a coloured line to a blue one?`,
    answer: onBoard((entry) => {
      const name = mention(entry, 'failed');
      const other = before.circuits.slice(1).find((circuit) => circuit.includes(entry));
      if (!other) return wrong(glue`${name} is on the first circuit already.`);
      if (!dottedBeside(before, from).includes(entry))
        return wrong(glue`${name} is no knight’s move from ${mention(from)}.`);
      const way = good.find(
        ({ exchange }) => exchange.square === from && exchange.detour[0] === entry,
      );
      if (way)
        return right(
          glue`In at ${mention(entry, 'chosen')}, round to ${mention(lastOf(way.exchange.detour), 'chosen')}, and back to ${mention(rejoin)}: two circuits are one.`,
          way.next(),
        );
      const ends = bothWays(other, entry).map(lastOf);
      const lines = [
        line([from, entry], 'chosen'),
        ...ends.map((end) => line([entry, end], 'failed')),
      ];
      return wrong(
        glue`From ${name} the two ways round end on ${mentionAll(ends, 'failed')}. Neither leads back by ${mention(rejoin)} to a tour.`,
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
    ask: glue`Which of these grey moves can be cut? Point at one, or tap it once: the dotted squares that its two ends touch turn amber and blue. You need a coloured line from an amber square to a blue one.`,
    hint: glue`Try ${named(sound)}.`,
    offers: cuts.map((cut) => ({
      id: `cut${cut.square}`,
      label: named(cut),
      preview: cutFigure(before, cut),
    })),
    answer(given) {
      const cut = cuts.find(({ square }) => `cut${square}` === given);
      if (!cut)
        return { verdict: 'allowed', words: glue`Choose the cut first, with one of the buttons.` };
      if (cut === sound)
        return right(glue`${named(cut)} can be exchanged.`, entering(joining, cut));
      const [amber, blue] = [cut.square, cut.rejoin].map((end) =>
        mentionAll(dottedBeside(before, end)),
      );
      return wrong(
        glue`${mention(cut.square)} touches ${amber}, and ${mention(cut.rejoin)} touches ${blue}. No move of the dotted circuit joins those two sets.`,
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
