import { allSquares, type Square } from '../../../../core/board.ts';
import { colliniMethod } from '../../../../methods/collini/collini-method.ts';
import { rogetMethod } from '../../../../methods/roget/roget-method.ts';
import { listed } from '../../../../text/words.ts';
import { isDark } from '../../../../formats/geometry.ts';
import {
  CIRCUITS,
  COLLINI_LETTERS,
  type ColliniPosition,
  nextLetter,
} from '../../../../solvers/collini/collini.ts';
import { exitsFrom, lastOf } from '../../../../solvers/classical/knight-graph.ts';
import {
  CHESS_GRAPH,
  CHESSBOARD,
  type LetteredPosition,
} from '../../../../solvers/classical/lettering.ts';
import type { RogetPosition } from '../../../../solvers/roget/roget.ts';
import { ROGET_LETTERS } from '../../../../solvers/roget/rounds.ts';
import { takenIn } from '../../../../solvers/classical/rules.ts';
import { inkOf } from '../../../../methods/classical/lettered-board.ts';
import { shapeOf } from '../../../../methods/roget/roget-narration.ts';
import { line, polygon, rings } from '../../../../methods/figure.ts';
import { mention, mentionAll, type Phrase, glue } from '../../../../methods/narration.ts';
import { advanced, choosing, hasTrap, type Questioner } from './choosing.ts';
import { firstDrawn, illegal, type Offer, type Puzzle, shuffled, wrong } from './puzzle.ts';

const isCrossing = ({ state }: LetteredPosition): boolean => state === 'chooseLetter';

function routeOffer(way: LetteredPosition, letters: string, label: Phrase): Omit<Offer, 'id'> {
  const { squares } = takenIn(way.choice);
  const preview = {
    lines: [line(squares, inkOf(letters[squares[0]]))],
    rings: rings([lastOf(squares)], 'chosen'),
  };
  return { label, preview };
}

/** Where the route ends, and which unused letters can be reached from there. */
function toldRoute(way: LetteredPosition, letters: string): Phrase {
  const { squares } = takenIn(way.choice);
  const path = [...way.path, ...squares.slice(1)];
  const reached = new Set(exitsFrom(CHESS_GRAPH, path).map((square) => letters[square]));
  const end = mention(lastOf(squares));
  if (path.length === CHESS_GRAPH.length) return glue`It ends on ${end}.`;
  const touched = reached.size > 0 ? `the unused ${listed([...reached])}` : 'no unused letter';
  return glue`It ends on ${end}, which touches ${touched}.`;
}

function toldWay(way: LetteredPosition, letters: string, finishes: boolean): Phrase {
  const { square } = takenIn(way.choice);
  const what = isCrossing(way)
    ? glue`The knight crosses to ${mention(square)}, letter ${letters[square]}.`
    : toldRoute(way, letters);
  return finishes ? what : glue`${what} No tour follows from there.`;
}

const CIRCUIT_QUESTIONS: Questioner<ColliniPosition> = {
  solver: colliniMethod.solver,
  ask(before, good) {
    const knight = lastOf(before.path);
    const [letter, wanted] = [COLLINI_LETTERS[knight], nextLetter(before)];
    const cycle = `The cycle is ${Array.from(before.order).join(' ')}.`;
    const { square, squares } = takenIn(good.choice);
    if (isCrossing(good))
      return {
        ask: glue`Circuit ${letter} is done. Pick the square to which ${mention(knight)} crosses. ${cycle}`,
        hint:
          COLLINI_LETTERS[square] === wanted
            ? glue`The next unused letter in the cycle is ${wanted}.`
            : glue`The cycle’s next letter will not do from here. Try ${COLLINI_LETTERS[square]}.`,
      };
    return {
      ask: glue`Which way round circuit ${letter} from ${mention(knight)}? ${wanted ? cycle : 'It is the last.'}`,
      hint: wanted
        ? glue`A circuit ends on the neighbour by which it did not set out. Ending on ${mention(lastOf(squares))} will do.`
        : glue`Either way will do.`,
      figure: { lines: [polygon(CIRCUITS.get(letter) ?? [], inkOf(letter), 'thin')] },
    };
  },
  offer: (way) =>
    isCrossing(way)
      ? null
      : routeOffer(way, COLLINI_LETTERS, glue`Set out by ${mention(takenIn(way.choice).square)}`),
  tell(way, finishes) {
    const offCycle = finishes && !takenIn(way.choice).sound;
    return glue`${toldWay(way, COLLINI_LETTERS, finishes)}${offCycle ? ' That leaves the cycle, but a tour can still be finished.' : ''}`;
  },
  refuse: ({ path }, square) =>
    illegal(CHESSBOARD, path, square) ??
    wrong(glue`${mention(square, 'failed')} has another letter. Finish this circuit first.`),
};

/** The last four circuits of a seeded tour: four crossings and four directions. */
export const freshCircuits: Puzzle = ({ problem }) =>
  firstDrawn(problem.seed, (seed) => {
    const at = advanced(
      colliniMethod.solver,
      colliniMethod.solver.start({
        ...problem,
        method: 'collini',
        start: seed % CHESS_GRAPH.length,
      }),
      seed,
      ({ state, path }) => state === 'runCircuit' && path.length === CHESS_GRAPH.length / 2,
      ({ choice }) => choice?.taken.sound !== false,
    );
    return at && hasTrap(colliniMethod.solver, at) ? choosing(CIRCUIT_QUESTIONS, at) : null;
  });

/** Where a last round may begin, if it is to finish on the end that is asked for. */
function lastEntries({ problem: { end }, planner }: RogetPosition): Square[] {
  return end === null ? [] : planner.roundsFrom(end).map(lastOf);
}

function whyMissed(way: RogetPosition, end: Square): Phrase {
  const { used, path } = way;
  const { square, squares } = takenIn(way.choice);
  const last = ROGET_LETTERS[end];
  if (used.length === 4) return glue`That is not ${mention(end)}.`;
  const onward = isCrossing(way) ? [square] : exitsFrom(CHESS_GRAPH, [...path, ...squares]);
  if (onward.length === 0) return [];
  if (used.length < 3 && onward.every((each) => ROGET_LETTERS[each] === last))
    return glue`But ${last} must be kept for the last round.`;
  const entries = mentionAll(lastEntries(way));
  return glue`Only from ${entries} can a round end on ${mention(end)}, and this way reaches none of them in time.`;
}

const ROUND_QUESTIONS: Questioner<RogetPosition> = {
  solver: rogetMethod.solver,
  ask(before, good) {
    const { problem, path, used } = before;
    const knight = lastOf(path);
    const { square } = takenIn(good.choice);
    const entries = good.used.length < 4 ? lastEntries(before) : [];
    const figure = { rings: rings(entries, 'candidate') };
    const goal = glue`${problem.end === null ? '' : glue` The tour must end on ${mention(problem.end)}.`}${entries.length > 0 ? ' So its last round must begin on an amber square.' : ''}`;
    if (isCrossing(good))
      return {
        figure,
        ask: glue`Round ${used.length} is done. Pick the square to which ${mention(knight)} crosses.${goal}`,
        hint: glue`The next letter is ${ROGET_LETTERS[square]}. Try ${mention(square)}.`,
      };
    return {
      figure,
      ask: glue`Which round of ${ROGET_LETTERS[knight]} from ${mention(knight)}?${goal}`,
      hint: glue`Look at where each round ends. The one that ends on ${mention(square)} will do.`,
    };
  },
  offer(way) {
    if (isCrossing(way)) return null;
    const { squares, square } = takenIn(way.choice);
    const label = glue`By ${mention(squares[1])} and ${mention(squares[4])} to ${mention(square)}`;
    return routeOffer(way, ROGET_LETTERS, label);
  },
  tell(way, finishes) {
    const { end } = way.problem;
    const why = finishes || end === null ? [] : whyMissed(way, end);
    return why.length > 0
      ? glue`${toldWay(way, ROGET_LETTERS, true)} ${why}`
      : toldWay(way, ROGET_LETTERS, finishes);
  },
  refuse: (before, square) =>
    (rogetMethod.solver.next(before) === 'chooseLetter'
      ? illegal(CHESSBOARD, before.path, square)
      : null) ?? {
      verdict: 'allowed',
      words: glue`Here you choose a whole round at once. Press one of the buttons, or the square on which it ends.`,
    },
};

/** Roget's four rounds, for the problem as it is given. */
export const rounds: Puzzle = ({ problem }) =>
  choosing(ROUND_QUESTIONS, rogetMethod.solver.start({ ...problem, method: 'roget' }));

/** From a seeded start to a seeded end that four whole rounds can reach. */
export const freshRounds: Puzzle = (setting) =>
  firstDrawn(setting.problem.seed, (seed) => {
    const [start, end] = shuffled(allSquares(CHESSBOARD), seed);
    const [from, to] = [start, end].map((square) => shapeOf(ROGET_LETTERS[square]));
    if (isDark(CHESSBOARD, start) === isDark(CHESSBOARD, end) || from === to) return null;
    const problem = { ...setting.problem, method: 'roget' as const, start, end };
    const at = advanced(
      rogetMethod.solver,
      rogetMethod.solver.start(problem),
      seed,
      ({ state }) => state === 'reserve',
    );
    return at?.planner.reserved.length === 0 ? rounds({ ...setting, problem }) : null;
  });
