import { type Board, colOf, rowOf, type Square } from '../../../../core/board.ts';
import { parseSquares } from '../../../../core/fields.ts';
import { CIRCUITS, COLLINI_LETTERS } from '../../../../solvers/collini/collini.ts';
import { knightGraph, lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { CHESS_GRAPH, CHESSBOARD } from '../../../../solvers/classical/lettering.ts';
import { quadrantOf, ROGET_LETTERS, RoundPlanner } from '../../../../solvers/roget/rounds.ts';
import { CENTRE } from '../../../../methods/collini/collini-method.ts';
import { boardLetters, inkOf } from '../../../../methods/classical/lettered-board.ts';
import { shapes } from '../../../../methods/roget/roget-method.ts';
import { shapeOf } from '../../../../methods/roget/roget-narration.ts';
import { drawnOver, withOverlays } from '../drawing.ts';
import { type Figure, line, polygon, rings } from '../../../../methods/figure.ts';
import { mention, mentionAll, phrase } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import {
  finished,
  illegal,
  onBoard,
  type Puzzle,
  right,
  type PuzzlePosition,
  trySquare,
  wrong,
} from './puzzle.ts';

const BLANKS = parseSquares('blanks', 'e8 h6 d2 a3 f4 d5', CHESSBOARD);

function lettering(blanks: readonly Square[], drawn: Figure = {}): PuzzlePosition {
  const letters = boardLetters(COLLINI_LETTERS).filter(({ square }) => !blanks.includes(square));
  const board = drawnOver(pathScene(CHESSBOARD, []), { areas: CENTRE, letters }, drawn);
  if (blanks.length === 0)
    return finished(board, phrase({ defaultMessage: 'Now every square has its letter.' }));

  const [square] = blanks;
  const own = COLLINI_LETTERS[square];
  const scene = drawnOver(board, { rings: rings([square], 'candidate') });
  return {
    scene,
    ask: phrase(
      { defaultMessage: 'Which letter belongs on {square}?' },
      { square: mention(square, 'candidate') },
    ),
    hint: phrase({
      defaultMessage:
        'A square has two neighbours in its own circuit: one before it, and one after it. Which letter is a knight’s move away twice?',
    }),
    offers: Array.from(own >= 'a' ? 'abcd' : 'ABCD', (id) => ({ id, label: [id] })),
    answer(letter) {
      if (typeof letter !== 'string') return null;
      const touched = CHESS_GRAPH[square].filter((next) => COLLINI_LETTERS[next] === letter);
      if (letter === own)
        return right(
          phrase(
            { defaultMessage: '{square} lies between {neighbours} on circuit {letter}.' },
            { square: mention(square, 'chosen'), neighbours: mentionAll(touched), letter: own },
          ),
          lettering(blanks.slice(1), {
            lines: [polygon(CIRCUITS.get(own) ?? [], inkOf(own), 'thin')],
          }),
        );
      const lines = touched.map((next) => line([square, next], 'failed', 'thin'));
      return wrong(
        phrase(
          {
            defaultMessage:
              '{count, plural, =0 {No square with the letter {letter} is a knight’s move from {square}.} one {Only # square with the letter {letter} is a knight’s move from {square}.} other {Only # squares with the letter {letter} are a knight’s move from {square}.}} A circuit needs two: one to come from, and one to go on to.',
          },
          { count: touched.length, letter, square: mention(square) },
        ),
        { marked: drawnOver(scene, { lines }) },
      );
    },
  };
}

/** Fill the gaps in Moon's lettering. */
export const letters: Puzzle = () => lettering(BLANKS);

const QUADRANT: Board = { cols: 4, rows: 4 };
const QUADRANT_GRAPH = knightGraph(QUADRANT);

function letterOn(square: Square): string {
  return ROGET_LETTERS[rowOf(QUADRANT, square) * CHESSBOARD.cols + colOf(QUADRANT, square)];
}

function looping(found: readonly (readonly Square[])[], path: readonly Square[]): PuzzlePosition {
  const figure: Figure = {
    lines: found.map((loop) => polygon(loop, inkOf(letterOn(loop[0])), 'thin')),
    letters: found.flat().map((square) => {
      return { square, text: letterOn(square), ink: inkOf(letterOn(square)) };
    }),
  };
  if (found.length === QUADRANT.cols)
    return finished(
      drawnOver(pathScene(QUADRANT, []), figure),
      phrase({ defaultMessage: 'Two diamonds and two tilted squares cover the whole board.' }),
    );
  const [home] = path;
  const letter = letterOn(home);
  const good = QUADRANT_GRAPH[lastOf(path)].filter(
    (square) => letterOn(square) === letter && !path.includes(square),
  );
  return {
    scene: drawnOver(pathScene(QUADRANT, path), figure),
    ask: phrase(
      {
        defaultMessage: 'Make three moves, so that a fourth would bring the knight back to {home}.',
      },
      { home: mention(home) },
    ),
    hint: trySquare(good[0]),
    answer: onBoard((square) => {
      const refusal = illegal(QUADRANT, path, square);
      if (refusal) return refusal;
      if (!good.includes(square))
        return wrong(
          phrase(
            {
              defaultMessage:
                'From {square}, the knight cannot get back to {home} in {moves, plural, one {# more move} other {# more moves}} without repeating a square.',
            },
            { square: mention(square, 'failed'), home: mention(home), moves: 4 - path.length },
          ),
        );
      const next = [...path, square];
      if (next.length < 4)
        return right(
          phrase(
            { defaultMessage: 'The knight moves to {square}.' },
            { square: mention(square, 'chosen') },
          ),
          looping(found, next),
        );
      return right(
        phrase(
          {
            defaultMessage:
              '{square} is a knight’s move from {home}. {isDiamond, select, true {This circuit is a diamond, and we call it {letter}.} other {This circuit is a tilted square, and we call it {letter}.}}',
          },
          {
            square: mention(square, 'chosen'),
            home: mention(home),
            letter,
            isDiamond: shapeOf(letter) === 'diamond',
          },
        ),
        looping([...found, next], [home + 1]),
      );
    }),
  };
}

/** Find the four circuits of a quadrant, from each square of its top row. */
export const loops: Puzzle = () => looping([], [0]);

function rounding(rounds: readonly (readonly Square[])[], path: readonly Square[]): PuzzlePosition {
  const letter = ROGET_LETTERS[path[0]];
  const drawn = drawnOver(pathScene(CHESSBOARD, path), { lines: shapes(letter, 'thin') });
  const scene = withOverlays(drawn, 'roget');
  if (path.length === rounds[0].length)
    return finished(
      scene,
      phrase({ defaultMessage: 'That is a whole round of the letter {letter}.' }, { letter }),
    );
  const inQuadrant = (square: Square): boolean => quadrantOf(square) === quadrantOf(lastOf(path));
  const shapeDone = path.length % 4 === 0;
  return {
    scene,
    ask: shapeDone
      ? phrase(
          {
            defaultMessage:
              'This quadrant is done. Move to a square with the letter {letter} in the next quadrant.',
          },
          { letter },
        )
      : phrase(
          {
            defaultMessage: 'Go round the four squares with the letter {letter} in this quadrant.',
          },
          { letter },
        ),
    hint: trySquare(rounds[0][path.length]),
    answer: onBoard((square) => {
      const name = mention(square, 'failed');
      const left = rounds.filter((each) => each[path.length] === square);
      if (left.length > 0)
        return right(
          phrase(
            { defaultMessage: 'The knight moves to {square}.' },
            { square: mention(square, 'chosen') },
          ),
          rounding(left, [...path, square]),
        );
      const refusal = illegal(CHESSBOARD, path, square);
      if (refusal) return refusal;
      if (ROGET_LETTERS[square] !== letter)
        return wrong(
          phrase(
            {
              defaultMessage:
                '{name} does not have the letter {letter}. A round uses only one letter.',
            },
            { name, letter },
          ),
        );
      if (shapeDone)
        return wrong(
          phrase(
            {
              defaultMessage:
                'From {name}, the knight cannot go through all the other quadrants, one after another.',
            },
            { name },
          ),
        );
      if (!inQuadrant(square))
        return wrong(
          phrase(
            { defaultMessage: '{name} is in another quadrant. Finish this one first.' },
            { name },
          ),
        );
      return wrong(
        phrase(
          {
            defaultMessage:
              'That way round ends on {square}. From there, the knight cannot go on through all the other quadrants.',
          },
          { square: mention(rounds[0][path.length], 'failed') },
        ),
      );
    }),
  };
}

/** Run one round from the start, a square at a time. */
export const round: Puzzle = ({ problem: { start } }) =>
  rounding(new RoundPlanner(null).roundsFrom(start), [start]);
