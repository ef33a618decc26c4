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
import {
  mention,
  mentionAll,
  type Phrase,
  phrase,
  sentences,
} from '../../../../methods/narration.ts';
import { say } from '../../../../text/say.ts';
import { advanced, choosing, hasTrap, type Questioner } from './choosing.ts';
import {
  firstDrawn,
  illegal,
  type Offer,
  type Puzzle,
  shuffled,
  trySquare,
  wrong,
} from './puzzle.ts';

const isCrossing = ({ state }: LetteredPosition): boolean => state === 'chooseLetter';

function routeOffer(way: LetteredPosition, letters: string, label: Phrase): Omit<Offer, 'id'> {
  const { squares } = takenIn(way.choice);
  const preview = {
    lines: [line(squares, inkOf(letters[squares[0]]))],
    rings: rings([lastOf(squares)], 'chosen'),
  };
  return { label, preview };
}

/** Where the way ends, and which unused letters can be reached from there. */
function toldRoute(way: LetteredPosition, letters: string): Phrase {
  const { squares } = takenIn(way.choice);
  const path = [...way.path, ...squares.slice(1)];
  const reached = new Set(exitsFrom(CHESS_GRAPH, path).map((square) => letters[square]));
  const end = mention(lastOf(squares));
  if (path.length === CHESS_GRAPH.length)
    return phrase({ defaultMessage: 'That way ends on {end}.' }, { end });
  return phrase(
    {
      defaultMessage:
        '{count, plural, =0 {That way ends on {end}, and no unused letter is a knight’s move from there.} one {That way ends on {end}. From there the knight can reach the unused letter {letters}.} other {That way ends on {end}. From there the knight can reach the unused letters {letters}.}}',
    },
    { count: reached.size, end, letters: listed([...reached]) },
  );
}

function toldWay(way: LetteredPosition, letters: string, finishes: boolean): Phrase {
  const { square } = takenIn(way.choice);
  const what = isCrossing(way)
    ? phrase(
        { defaultMessage: 'The knight crosses to {square}, which has the letter {letter}.' },
        { square: mention(square), letter: letters[square] },
      )
    : toldRoute(way, letters);
  return finishes
    ? what
    : sentences(what, say({ defaultMessage: 'The method cannot finish a tour from there.' }));
}

const CIRCUIT_QUESTIONS: Questioner<ColliniPosition> = {
  solver: colliniMethod.solver,
  ask(before, good) {
    const knight = lastOf(before.path);
    const [letter, wanted] = [COLLINI_LETTERS[knight], nextLetter(before)];
    const cycle = say(
      { defaultMessage: 'The cycle of letters is {letters}.' },
      { letters: Array.from(before.order).join(' ') },
    );
    const { square, squares } = takenIn(good.choice);
    if (isCrossing(good))
      return {
        ask: sentences(
          phrase(
            {
              defaultMessage:
                'Circuit {letter} is done. Pick the square that the knight crosses to from {knight}.',
            },
            { letter, knight: mention(knight) },
          ),
          cycle,
        ),
        hint:
          COLLINI_LETTERS[square] === wanted
            ? phrase(
                { defaultMessage: 'The next unused letter in the cycle is {letter}.' },
                { letter: COLLINI_LETTERS[square] },
              )
            : phrase(
                {
                  defaultMessage:
                    'The next letter in the cycle does not work from here. Try the letter {letter}.',
                },
                { letter: COLLINI_LETTERS[square] },
              ),
      };
    return {
      ask: sentences(
        phrase(
          {
            defaultMessage: 'Which way should the knight go round circuit {letter} from {knight}?',
          },
          { letter, knight: mention(knight) },
        ),
        wanted ? cycle : say({ defaultMessage: 'This is the last circuit.' }),
      ),
      hint: wanted
        ? phrase(
            {
              defaultMessage:
                'The knight has two neighbours in its circuit. It begins with one of them, and ends on the other. Ending on {square} works.',
            },
            { square: mention(lastOf(squares)) },
          )
        : phrase({ defaultMessage: 'Either way works.' }),
      figure: { lines: [polygon(CIRCUITS.get(letter) ?? [], inkOf(letter), 'thin')] },
    };
  },
  offer: (way) =>
    isCrossing(way)
      ? null
      : routeOffer(
          way,
          COLLINI_LETTERS,
          phrase(
            { defaultMessage: 'Go to {square} first' },
            { square: mention(takenIn(way.choice).square) },
          ),
        ),
  tell(way, finishes) {
    const offCycle = finishes && !takenIn(way.choice).sound;
    return sentences(
      toldWay(way, COLLINI_LETTERS, finishes),
      offCycle &&
        say({
          defaultMessage: 'That does not follow the cycle, but a tour can still be finished.',
        }),
    );
  },
  refuse: ({ path }, square) =>
    illegal(CHESSBOARD, path, square) ??
    wrong(
      phrase(
        { defaultMessage: '{square} has another letter. Finish this circuit first.' },
        { square: mention(square, 'failed') },
      ),
    ),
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
  if (used.length === 4)
    return phrase({ defaultMessage: 'But the tour must end on {end}.' }, { end: mention(end) });
  const onward = isCrossing(way) ? [square] : exitsFrom(CHESS_GRAPH, [...path, ...squares]);
  if (onward.length === 0) return [];
  if (used.length < 3 && onward.every((each) => ROGET_LETTERS[each] === last))
    return phrase(
      { defaultMessage: 'But the letter {last} must be kept for the last round.' },
      { last },
    );
  const entries = mentionAll(lastEntries(way));
  return phrase(
    {
      defaultMessage:
        'To end on {end}, the last round must begin on one of {entries}. This way reaches none of them in time.',
    },
    { end: mention(end), entries },
  );
}

const ROUND_QUESTIONS: Questioner<RogetPosition> = {
  solver: rogetMethod.solver,
  ask(before, good) {
    const { problem, path, used } = before;
    const knight = lastOf(path);
    const { square } = takenIn(good.choice);
    const entries = good.used.length < 4 ? lastEntries(before) : [];
    const figure = { rings: rings(entries, 'candidate') };
    const goal = sentences(
      problem.end !== null &&
        phrase({ defaultMessage: 'The tour must end on {end}.' }, { end: mention(problem.end) }),
      entries.length > 0 &&
        say({ defaultMessage: 'So its last round must begin on an orange square.' }),
    );
    if (isCrossing(good))
      return {
        figure,
        ask: sentences(
          phrase(
            {
              defaultMessage:
                'Round {number, number} is done. Pick the square that the knight crosses to from {knight}.',
            },
            { number: used.length, knight: mention(knight) },
          ),
          goal,
        ),
        hint: sentences(
          say(
            { defaultMessage: 'The next letter is {letter}.' },
            { letter: ROGET_LETTERS[square] },
          ),
          trySquare(square),
        ),
      };
    return {
      figure,
      ask: sentences(
        phrase(
          {
            defaultMessage:
              'Which round of the letter {letter} should the knight take from {knight}?',
          },
          { letter: ROGET_LETTERS[knight], knight: mention(knight) },
        ),
        goal,
      ),
      hint: phrase(
        { defaultMessage: 'Look at where each round ends. The one that ends on {square} works.' },
        { square: mention(square) },
      ),
    };
  },
  offer(way) {
    if (isCrossing(way)) return null;
    const { squares, square } = takenIn(way.choice);
    const label = phrase(
      { defaultMessage: 'Through {first} and {second} to {last}' },
      { first: mention(squares[1]), second: mention(squares[4]), last: mention(square) },
    );
    return routeOffer(way, ROGET_LETTERS, label);
  },
  tell(way, finishes) {
    const { end } = way.problem;
    const why = finishes || end === null ? [] : whyMissed(way, end);
    return why.length > 0
      ? sentences(toldWay(way, ROGET_LETTERS, true), why)
      : toldWay(way, ROGET_LETTERS, finishes);
  },
  refuse: (before, square) =>
    (rogetMethod.solver.next(before) === 'chooseLetter'
      ? illegal(CHESSBOARD, before.path, square)
      : null) ?? {
      verdict: 'allowed',
      words: phrase({
        defaultMessage:
          'Here you choose a whole round at once. Press one of the buttons, or pick the square where the round ends.',
      }),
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
