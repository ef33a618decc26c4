import type { Square } from '../core/board.ts';
import type { Job, Stop } from '../core/run.ts';
import { findNext } from './find.ts';
import type { Timeline } from './timeline.ts';

/** A move that failed, with all that was tried beneath it. */
export interface Subtree {
  readonly square: Square;
  readonly enteredAt: number;
  readonly undoneAt: number;
  /** The moves made in it, its own included. */
  readonly size: number;
}

const ADVANCE: readonly Stop[] = [{ kind: 'state', state: 'advance' }];

/**
 * The failed subtrees of the call made at step `enteredAt`, as of step `asOf`. Nothing of the tree
 * is stored: each is measured from the counters at its two ends.
 */
export function* failedSubtrees(
  timeline: Timeline,
  enteredAt: number,
  asOf: number,
): Job<Subtree[]> {
  const { depth } = yield* timeline.runnerAt(enteredAt);
  const returned: readonly Stop[] = [{ kind: 'depthAtMost', depth }];
  const subtrees: Subtree[] = [];
  for (let cursor = enteredAt; ;) {
    const entered = yield* findNext(timeline, cursor, ADVANCE, asOf);
    if (entered === null) return subtrees;
    const { knight: square, moves } = yield* timeline.runnerAt(entered);
    const undoneAt = yield* findNext(timeline, entered, returned, asOf);
    if (undoneAt === null) return subtrees;
    const size = (yield* timeline.runnerAt(undoneAt)).moves - moves + 1;
    subtrees.push({ square, enteredAt: entered, undoneAt, size });
    cursor = undoneAt;
    yield cursor;
  }
}
