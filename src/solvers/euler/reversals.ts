import type { Square } from '../../core/board.ts';
import { LOOK_ROUND, type Looks, noLooks } from '../looks.ts';
import { type KnightGraph, lastOf } from '../classical/knight-graph.ts';

/** The earlier squares that the end touches. Its predecessor would reverse nothing. */
export function tailPivots(graph: KnightGraph, path: readonly Square[]): Square[] {
  return graph[lastOf(path)].filter((square) => square !== path.at(-2) && path.includes(square));
}

export function withTailReversed(path: readonly Square[], pivot: Square): Square[] {
  const kept = path.indexOf(pivot) + 1;
  return path.slice(0, kept).concat(path.slice(kept).toReversed());
}

/**
 * The pivots of the fewest reversals found that bring the end beside a free square or, on a full
 * board, beside the start. Null if there are none.
 *
 * The search is breadth-first, and takes two paths for the same if their last two squares agree.
 * So null does not prove that no sequence exists.
 */
export function planReversals(
  graph: KnightGraph,
  from: readonly Square[],
  looks: Looks = noLooks(),
): Square[] | null {
  const wanted = new Uint8Array(graph.length).fill(1);
  for (const square of from) wanted[square] = 0;
  if (from.length === graph.length) wanted[from[0]] = 1;
  const isUseful = (end: Square): boolean => graph[end].some((square) => wanted[square] === 1);
  if (isUseful(lastOf(from))) return [];

  const met = new Set<number>();
  const queue = [{ path: from, pivots: [] as Square[] }];
  for (const { path, pivots } of queue) {
    looks.rating += LOOK_ROUND;
    for (const pivot of tailPivots(graph, path)) {
      const index = path.indexOf(pivot);
      const end = path[index + 1];
      looks.rating += LOOK_ROUND;
      if (isUseful(end)) return [...pivots, pivot];
      const ending = end * graph.length + path[index + 2];
      if (met.has(ending)) continue;
      met.add(ending);
      queue.push({ path: withTailReversed(path, pivot), pivots: [...pivots, pivot] });
    }
  }
  return null;
}
