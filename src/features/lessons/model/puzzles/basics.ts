import { allSquares, type Square } from '../../../../core/board.ts';
import { codeBetween, DOWN, type MoveCode, neighbours, RIGHT } from '../../../../core/moves.ts';
import type { Problem } from '../../../../core/problem.ts';
import { mirrorImages } from '../../../../core/symmetry.ts';
import {
  type Accessibility,
  accessibilityAfter,
  accessibilityOf,
} from '../../../../solvers/accessibility.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { judgeCount } from '../../../../solvers/judges.ts';
import { drawnOver } from '../drawing.ts';
import { line, rings } from '../../../../methods/figure.ts';
import { mention, mentionAll, glue } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import {
  finished,
  illegal,
  onBoard,
  type Puzzle,
  type PuzzlePosition,
  right,
  wrong,
} from './puzzle.ts';

function inWords(code: MoveCode): string {
  const across = `${Math.abs(RIGHT[code])} ${RIGHT[code] > 0 ? 'right' : 'left'}`;
  return `${across} and ${Math.abs(DOWN[code])} ${DOWN[code] > 0 ? 'down' : 'up'}`;
}

function decoding(problem: Problem, length: number): PuzzlePosition {
  const { board } = problem;
  const path = problem.path.slice(0, length);
  const scene = pathScene(board, path);
  const next = problem.path.at(length);
  if (next === undefined) return finished(scene, glue`A start and a string of codes make a path.`);
  const codeTo = (square: Square): MoveCode => codeBetween(board, lastOf(path), square) ?? 0;
  const code = codeTo(next);
  return {
    scene,
    ask: glue`Make move ${code} from ${mention(lastOf(path))}.`,
    hint: glue`Move ${code} is ${inWords(code)}.`,
    answer: onBoard((square) => {
      if (square === next)
        return right(glue`Move ${code} is ${inWords(code)}.`, decoding(problem, length + 1));
      return (
        illegal(board, path, square) ??
        wrong(
          glue`${mention(square, 'failed')} is ${inWords(codeTo(square))}, which is move ${codeTo(square)}.`,
        )
      );
    }),
  };
}

/** Follow the supplied path from its move codes. */
export const codes: Puzzle = ({ problem }) => decoding(problem, 1);

function counting(empty: Accessibility, known: ReadonlySet<Square>): PuzzlePosition {
  const { board } = empty;
  const letters = Array.from(known, (square) => {
    return { square, text: String(accessibilityOf(empty, square)), ink: 'plain' as const };
  });
  const filled = drawnOver(pathScene(board, []), { letters });
  const square = allSquares(board).find((each) => !known.has(each));
  if (square === undefined) return finished(filled, glue`That is the accessibility matrix.`);
  const exits = neighbours(board, square);
  const scene = drawnOver(filled, { rings: rings([square], 'candidate') });
  return {
    scene,
    ask: glue`How many squares can a knight reach from ${mention(square, 'candidate')}?`,
    hint: glue`Try the eight moves in turn, and leave out those that fall off the board.`,
    offers: Array.from('2345678', (id) => ({ id, label: [id] })),
    answer(given) {
      if (typeof given !== 'string') return null;
      const fault = judgeCount(empty, square, Number(given));
      if (!fault)
        return right(
          glue`${mention(square, 'chosen')} has ${given}. By symmetry, so has every square like it.`,
          counting(empty, new Set([...known, ...mirrorImages(board, square)])),
        );
      const lines = exits.map((exit) => line([square, exit], 'candidate', 'thin'));
      return wrong(
        glue`${given} is too ${fault === 'tooFew' ? 'few' : 'many'}. The moves that stay on the board go to ${mentionAll(exits)}.`,
        { marked: drawnOver(scene, { lines }) },
      );
    },
  };
}

/** Fill in the accessibility matrix of an empty square board. */
export const matrix: Puzzle = ({ problem }) =>
  counting(accessibilityAfter(problem.board, []), new Set());
