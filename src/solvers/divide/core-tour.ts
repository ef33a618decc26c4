import { area, colOf, rowOf, type Square } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { LOOK_ROUND, type Looks, noLooks } from '../looks.ts';
import { randomKey } from '../random-key.ts';
import { HINGE, joinedLength, type Layout, type Side, SIDES, squareIn } from './blocks.ts';
import { knightGraph, rotated } from '../classical/knight-graph.ts';

export interface CoreTour {
  readonly path: readonly Square[];
  /** The sides whose hinge is at the bottom or right, since the path does not use the other. */
  readonly flipped: readonly Side[];
}

// The allowance must grow: some narrow cores are not solved within any one that suits the rest.
const TRIES_A_SQUARE = 20;

/** A tour of the core that uses a hinge on every side with strips. The problem must have a tour. */
export function coreTour(
  { board, core, strips }: Layout,
  { start, closed, seed }: Problem,
  looks: Looks = noLooks(),
): CoreTour {
  const own = colOf(board, start) - core.col + (rowOf(board, start) - core.row) * core.cols;
  const peeled = SIDES.filter((side) => strips[side] > 0);
  const uses = (path: readonly Square[], side: Side, flipped: boolean): boolean => {
    const beyond = {
      ...core,
      col: 0,
      row: 0,
      ...{
        up: { row: -core.rows },
        down: { row: core.rows },
        left: { col: -core.cols },
        right: { col: core.cols },
      }[side],
    };
    const [from, to] = HINGE.map((place) =>
      path.indexOf(squareIn(core, beyond, side, flipped, place)),
    );
    return Math.abs(from - to) === 1;
  };
  // A circuit passes through every corner, so it has a hinge to spare wherever it is cut open.
  const hasHinges = (path: readonly Square[]): boolean =>
    closed ||
    peeled.every((side) => {
      const hinges = [false, true].filter((flipped) => uses(path, side, flipped));
      return hinges.length >= (joinedLength(core, side) === 4 ? 2 : 1);
    });

  for (let attempt = 1; ; attempt++) {
    const tries = TRIES_A_SQUARE * attempt * area(core);
    // A circuit is sought from the top left corner, to one of that corner's two neighbours.
    const ends = closed ? { first: 0, last: core.cols + 2 } : { first: own, last: null };
    const found = search(core, ends, randomKey(seed, attempt, 0), tries, hasHinges, looks);
    if (!found) continue;
    const path = rotated(found, found.indexOf(own));
    return {
      path: path.map(
        (square) => (core.row + rowOf(core, square)) * board.cols + core.col + colOf(core, square),
      ),
      flipped: peeled.filter((side) => !uses(path, side, false)),
    };
  }
}

/** Backtracking by fewest onward moves, with seeded ties. Null if the tries run out. */
function search(
  core: Layout['core'],
  { first, last }: { first: Square; last: Square | null },
  seed: number,
  allowance: number,
  accepts: (path: readonly Square[]) => boolean,
  looks: Looks,
): Square[] | null {
  const graph = knightGraph(core);
  const exits = graph.map((squares) => squares.length);
  const visited = new Uint8Array(graph.length);
  const path: Square[] = [];
  let tries = allowance;

  const mark = (square: Square, visits: 1 | -1): void => {
    visited[square] += visits;
    for (const next of graph[square]) exits[next] -= visits;
  };
  const visit = (square: Square): boolean => {
    path.push(square);
    mark(square, 1);
    const left = graph.length - path.length;
    if (left === 0 && accepts(path)) return true;
    const free = graph[square].filter((next) => !visited[next]);
    looks.listing += LOOK_ROUND;
    looks.rating += LOOK_ROUND * free.length;
    const doomed = left > 1 && free.some((next) => exits[next] === 0);
    const key = (next: Square): number => randomKey(seed, path.length, next);
    const allowed = doomed ? [] : free.filter((next) => next !== last || left === 1);
    // With the last square spoken for, one that has a single way on must be taken now or never.
    const urgent = last === null ? [] : allowed.filter((next) => exits[next] === 1);
    const candidates = urgent.length === 0 ? allowed : urgent.length === 1 ? urgent : [];
    for (const next of candidates.toSorted((a, b) => exits[a] - exits[b] || key(a) - key(b))) {
      if (tries-- > 0 && visit(next)) return true;
    }
    mark(square, -1);
    path.pop();
    return false;
  };
  return visit(first) ? path : null;
}
