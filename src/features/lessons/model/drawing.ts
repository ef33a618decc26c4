import { allSquares, type Board, type Square } from '../../../core/board.ts';
import { parseChoice, parseSquares } from '../../../core/fields.ts';
import { codeBetween, neighbours } from '../../../core/moves.ts';
import type { Problem } from '../../../core/problem.ts';
import { parseProblem } from '../../../methods/problems.ts';
import { accessibilityOf, isVisited } from '../../../solvers/accessibility.ts';
import { COLLINI_LETTERS } from '../../../solvers/collini/collini.ts';
import { ROGET_LETTERS } from '../../../solvers/roget/rounds.ts';
import { CENTRE } from '../../../methods/collini/collini-method.ts';
import { boardLetters } from '../../../methods/classical/lettered-board.ts';
import { QUADRANTS, shapes } from '../../../methods/roget/roget-method.ts';
import { type Figure, type FigureLine, type Ink, line } from '../../../methods/figure.ts';
import { pathScene } from '../../../methods/path-scene.ts';
import type { Scene } from '../../../methods/scene.ts';
import { momentsOf } from '../../../methods/trace.ts';

const LONGEST_SIDE = 200;

/** A problem written as in an address: `board=5x5&start=a1`. */
export function problemIn(query: string): Problem {
  return parseProblem(Object.fromEntries(new URLSearchParams(query)), LONGEST_SIDE);
}

/** The supplied path, or else the start alone. */
export function beginningOf({ path, start }: Problem): readonly Square[] {
  return path.length > 0 ? path : [start];
}

/** Every knight's move on the board, once. */
export function edgesOf(board: Board): [Square, Square][] {
  return allSquares(board).flatMap((from) =>
    neighbours(board, from)
      .filter((to) => to > from)
      .map((to): [Square, Square] => [from, to]),
  );
}

const OVERLAY_NAMES = ['graph', 'codes', 'exits', 'moon', 'roget', 'shapes'] as const;

const OVERLAYS: Readonly<Record<(typeof OVERLAY_NAMES)[number], (scene: Scene) => Figure>> = {
  graph: ({ board }) => ({ lines: edgesOf(board).map((edge) => line(edge, 'plain', 'faint')) }),
  codes: ({ board, path }) => ({
    lines: neighbours(board, path[0]).map((to) => line([path[0], to], 'candidate', 'dashed')),
    letters: neighbours(board, path[0]).map((square) => {
      return { square, text: String(codeBetween(board, path[0], square)), ink: 'plain' };
    }),
  }),
  exits: ({ board, matrix }) => ({
    letters: allSquares(board)
      .filter((square) => !isVisited(matrix, square))
      .map((square) => ({ square, text: String(accessibilityOf(matrix, square)), ink: 'plain' })),
  }),

  moon: () => ({ areas: CENTRE, letters: boardLetters(COLLINI_LETTERS) }),

  roget: () => ({ areas: QUADRANTS, letters: boardLetters(ROGET_LETTERS) }),
  shapes: () => ({ lines: shapes('abcd', 'faint') }),
};

/** The scene with these figures drawn over its own. */
export function drawnOver(scene: Scene, ...figures: readonly Figure[]): Scene {
  const all = [scene.figure ?? {}, ...figures];
  const figure: Figure = {
    areas: all.flatMap(({ areas = [] }) => areas),
    lines: all.flatMap(({ lines = [] }) => lines),
    rings: all.flatMap(({ rings = [] }) => rings),
    letters: all.flatMap(({ letters = [] }) => letters),
    bare: all.some(({ bare }) => bare),
  };
  return { ...scene, figure };
}

/** The scene with the overlays named, which are separated by spaces. */
export function withOverlays(scene: Scene, names: string = ''): Scene {
  const figures = names
    .split(' ')
    .filter((name) => name !== '')
    .map((name) => OVERLAYS[parseChoice('overlay', name, OVERLAY_NAMES)](scene));
  return figures.length > 0 ? drawnOver(scene, ...figures) : scene;
}

/** A still picture, as a lesson describes one. It has a knight only if it has a start or a path. */
export interface Drawing {
  readonly problem: string;
  /** Shows that step of the problem's run. */
  readonly step?: string;
  readonly overlay?: string;
  /** Squares to outline. */
  readonly mark?: string;
  /** Squares to join in order. A bar separates one line from the next. */
  readonly lines?: string;
}

export function linesIn(
  text: string,
  board: Board,
  ink: Ink,
  style: FigureLine['style'],
): FigureLine[] {
  return text.split('|').map((each) => line(parseSquares('line', each, board), ink, style));
}

export function sceneOf({ problem: query, step, overlay, mark = '', lines = '' }: Drawing): Scene {
  const problem = problemIn(query);
  const { board } = problem;
  const path = /\b(start|path)=/.test(query) ? beginningOf(problem) : [];
  const rings = parseSquares('mark', mark, board).map((square) => {
    return { square, ink: 'candidate' as const };
  });
  const [moment] = step === undefined ? [] : momentsOf(problem, Number(step), Number(step));
  return drawnOver(withOverlays(moment?.scene() ?? pathScene(board, path), overlay), {
    rings,
    lines: linesIn(lines, board, 'plain', 'thin'),
  });
}
