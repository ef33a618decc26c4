import { allSquares, type Board, type Square } from '../../core/board.ts';
import { neighbours } from '../../core/moves.ts';

/** Each square's neighbours, in move order. */
export type KnightGraph = readonly (readonly Square[])[];

export function knightGraph(board: Board): KnightGraph {
  return allSquares(board).map((square) => neighbours(board, square));
}

export function lastOf<Item>(path: readonly Item[]): Item {
  return path[path.length - 1];
}

/** The squares off the path that are a move from this one, by default its end. */
export function exitsFrom(
  graph: KnightGraph,
  path: readonly Square[],
  square: Square = lastOf(path),
): Square[] {
  return graph[square].filter((next) => !path.includes(next));
}

export function isCircuit(graph: KnightGraph, path: readonly Square[]): boolean {
  return graph[path[0]].includes(lastOf(path));
}

/** The same circuit, beginning at this index. */
export function rotated(circuit: readonly Square[], index: number): Square[] {
  return [...circuit.slice(index), ...circuit.slice(0, index)];
}

/** A circuit from one of its squares, each way round. */
export function bothWays(circuit: readonly Square[], from: Square): Square[][] {
  return [circuit, circuit.toReversed()].map((way) => rotated(way, way.indexOf(from)));
}
