import { type Board, type Square, squareName } from '../../core/board.ts';
import { exitsFrom, knightGraph, lastOf } from './knight-graph.ts';
import { type Choice, choose, drawn, type Option, type Position } from './rules.ts';

export const CHESSBOARD: Board = { cols: 8, rows: 8 };
export const CHESS_GRAPH = knightGraph(CHESSBOARD);

/** Squares of one letter in the order of visiting them, or the one square that a crossing lands on. */
export interface Route extends Option {
  readonly squares: readonly Square[];
  /** Whether the rule in force allows it. */
  readonly sound: boolean;
}

/** A position of a method that finishes one letter's squares before it crosses to another's. */
export interface LetteredPosition<State extends string = string> extends Position<State> {
  readonly path: readonly Square[];
  readonly choice: Choice<Route> | null;
}

export function isCorner(square: Square): boolean {
  return CHESS_GRAPH[square].length === 2;
}

export function isFull({ path }: LetteredPosition): boolean {
  return path.length === CHESS_GRAPH.length;
}

/** The course texts' only precaution. A corner is a fine place to end the whole tour. */
export function avoidsCorner({ path }: LetteredPosition, squares: readonly Square[]): boolean {
  return !isCorner(lastOf(squares)) || path.length + squares.length > CHESS_GRAPH.length;
}

/** The first sound route. Course texts say "any", so under their rule the seed picks one. */
export function chooseRoute(
  position: LetteredPosition,
  routes: readonly Route[],
): { choice: Choice<Route>; chosenAt: number } {
  const sound = routes.filter((route) => route.sound);
  const field = sound.length > 0 ? sound : routes;
  return choose(
    position,
    routes,
    position.problem.rule === 'course' ? drawn(position, field) : field[0],
  );
}

export function crossings(path: readonly Square[], isSound: (square: Square) => boolean): Route[] {
  return exitsFrom(CHESS_GRAPH, path).map((square) => {
    return {
      id: squareName(CHESSBOARD, square),
      square,
      squares: [square],
      sound: isSound(square),
    };
  });
}

export function walked(
  { path, moves }: LetteredPosition,
  squares: readonly Square[],
): { path: Square[]; moves: number } {
  return { path: [...path, ...squares], moves: moves + squares.length };
}
