import type { Square } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';

export interface ForcedMove {
  readonly next: Square;
  /** Its index in `problem.force`, or null for a move of the supplied path. */
  readonly index: number | null;
}

/** A position that some override passes through. Following it costs one look-up a move. */
export interface OverrideNode {
  readonly children: Map<Square, OverrideNode>;
  /** Keyed by the number of candidates already tried. */
  readonly forced: Map<number, ForcedMove>;
  suspendsPruning: boolean;
}

/** The node for the start, or null if the problem has no overrides. */
export function overrideTree(problem: Problem): OverrideNode | null {
  const aboveStart = emptyNode();
  let node = aboveStart;
  for (let visit = 1; visit < problem.path.length; visit++) {
    node = childOf(node, problem.path[visit - 1]);
    node.forced.set(0, { next: problem.path[visit], index: null });
    node.suspendsPruning = true;
  }
  for (const [index, { path, tried, next }] of problem.force.entries()) {
    path.reduce(childOf, aboveStart).forced.set(tried, { next, index });
  }
  return aboveStart.children.get(problem.start) ?? null;
}

function emptyNode(): OverrideNode {
  return { children: new Map(), forced: new Map(), suspendsPruning: false };
}

function childOf(node: OverrideNode, square: Square): OverrideNode {
  const child = node.children.get(square) ?? emptyNode();
  node.children.set(square, child);
  return child;
}
