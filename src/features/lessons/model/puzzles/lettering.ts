import { type Board, colOf, rowOf, type Square } from '../../../../core/board.ts';
import { parseSquares } from '../../../../core/fields.ts';
import { counted } from '../../../../text/words.ts';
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
import { mention, mentionAll, glue } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import {
  finished,
  illegal,
  onBoard,
  type Puzzle,
  right,
  type PuzzlePosition,
  wrong,
} from './puzzle.ts';

const BLANKS = parseSquares('blanks', 'e8 h6 d2 a3 f4 d5', CHESSBOARD);

function lettering(blanks: readonly Square[], drawn: Figure = {}): PuzzlePosition {
  const letters = boardLetters(COLLINI_LETTERS).filter(({ square }) => !blanks.includes(square));
  const board = drawnOver(pathScene(CHESSBOARD, []), { areas: CENTRE, letters }, drawn);
  if (blanks.length === 0) return finished(board, glue`The board is lettered.`);

  const [square] = blanks;
  const own = COLLINI_LETTERS[square];
  const scene = drawnOver(board, { rings: rings([square], 'candidate') });
  return {
    scene,
    ask: glue`Which letter belongs on ${mention(square, 'candidate')}?`,
    hint: glue`In its own circuit a square has two neighbours: one before it, and one after.`,
    offers: Array.from(own >= 'a' ? 'abcd' : 'ABCD', (id) => ({ id, label: [id] })),
    answer(letter) {
      if (typeof letter !== 'string') return null;
      const touched = CHESS_GRAPH[square].filter((next) => COLLINI_LETTERS[next] === letter);
      if (letter === own)
        return right(
          glue`${mention(square, 'chosen')} lies between ${mentionAll(touched)} on circuit ${own}.`,
          lettering(blanks.slice(1), {
            lines: [polygon(CIRCUITS.get(own) ?? [], inkOf(own), 'thin')],
          }),
        );
      const lines = touched.map((next) => line([square, next], 'failed', 'thin'));
      return wrong(
        glue`${mention(square)} touches ${touched.length === 0 ? 'no square' : `only ${counted(touched.length, 'square')}`} of ${letter}. That circuit could not both come in and go on.`,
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
      glue`Two diamonds and two squares cover all 16.`,
    );
  const [home] = path;
  const letter = letterOn(home);
  const good = QUADRANT_GRAPH[lastOf(path)].filter(
    (square) => letterOn(square) === letter && !path.includes(square),
  );
  return {
    scene: drawnOver(pathScene(QUADRANT, path), figure),
    ask: glue`Pick three squares in turn, so that a fourth move would bring the knight back to ${mention(home)}.`,
    hint: glue`Try ${mention(good[0])}.`,
    answer: onBoard((square) => {
      const refusal = illegal(QUADRANT, path, square);
      if (refusal) return refusal;
      if (!good.includes(square))
        return wrong(
          glue`From ${mention(square, 'failed')} there is no way home to ${mention(home)} by new squares in ${counted(4 - path.length, 'more move')}.`,
        );
      const next = [...path, square];
      if (next.length < 4)
        return right(glue`On to ${mention(square, 'chosen')}.`, looping(found, next));
      return right(
        glue`${mention(square, 'chosen')} touches ${mention(home)}: a ${shapeOf(letter).replace('square', 'tilted square')}, which we call ${letter}.`,
        looping([...found, next], [home + 1]),
      );
    }),
  };
}

/** Find the four circuits of a quadrant, from each square of its top rank. */
export const loops: Puzzle = () => looping([], [0]);

function rounding(rounds: readonly (readonly Square[])[], path: readonly Square[]): PuzzlePosition {
  const letter = ROGET_LETTERS[path[0]];
  const drawn = drawnOver(pathScene(CHESSBOARD, path), { lines: shapes(letter, 'thin') });
  const scene = withOverlays(drawn, 'roget');
  if (path.length === rounds[0].length) return finished(scene, glue`That is a round of ${letter}.`);
  const inQuadrant = (square: Square): boolean => quadrantOf(square) === quadrantOf(lastOf(path));
  const shapeDone = path.length % 4 === 0;
  return {
    scene,
    ask: shapeDone
      ? glue`This quadrant is done. Move to ${letter} in the next one.`
      : glue`Go round the four squares of ${letter} in this quadrant.`,
    hint: glue`Try ${mention(rounds[0][path.length])}.`,
    answer: onBoard((square) => {
      const name = mention(square, 'failed');
      const left = rounds.filter((each) => each[path.length] === square);
      if (left.length > 0)
        return right(glue`On to ${mention(square, 'chosen')}.`, rounding(left, [...path, square]));
      const refusal = illegal(CHESSBOARD, path, square);
      if (refusal) return refusal;
      if (ROGET_LETTERS[square] !== letter)
        return wrong(glue`${name} is not ${letter}. A round keeps to one letter.`);
      if (shapeDone)
        return wrong(glue`From ${name} the other quadrants cannot all be run in turn.`);
      if (!inQuadrant(square))
        return wrong(glue`${name} is in another quadrant. Finish this one first.`);
      return wrong(
        glue`That way round ends on ${mention(rounds[0][path.length], 'failed')}, from which the round cannot go on through all the other quadrants.`,
      );
    }),
  };
}

/** Run one round from the start, a square at a time. */
export const round: Puzzle = ({ problem: { start } }) =>
  rounding(new RoundPlanner(null).roundsFrom(start), [start]);
