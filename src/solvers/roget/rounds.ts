import { allSquares, colOf, rowOf, type Square } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { LOOK_ROUND, type Looks, noLooks } from '../looks.ts';
import { exitsFrom, lastOf } from '../classical/knight-graph.ts';
import { CHESS_GRAPH, CHESSBOARD } from '../classical/lettering.ts';

/** Each square's letter. In a quadrant, a and d make diamonds, and b and c make squares. */
export const ROGET_LETTERS = ['abcd', 'cdab', 'badc', 'dcba']
  .map((rank) => rank + rank)
  .join('')
  .repeat(2);

export function quadrantOf(square: Square): number {
  return 2 * (rowOf(CHESSBOARD, square) >> 2) + (colOf(CHESSBOARD, square) >> 2);
}

const QUADRANTS = allSquares(CHESSBOARD).map(quadrantOf);

/** How a tour is to finish, and the rounds that are left to get there. A round is all of one letter. */
export class RoundPlanner {
  /** The last square; null if any will do. */
  readonly end: Square | null;
  /** Squares kept out of the rounds, and played after them. The last of them is `end`. */
  readonly reserved: readonly Square[];
  /** Whether a round may leave a quadrant unfinished. */
  readonly free: boolean;
  /** What its looking ahead has cost so far. */
  readonly looks: Looks;
  private readonly known: Map<Square, Square[][]> = new Map();
  private readonly verdicts: Map<string, boolean> = new Map();

  constructor(
    end: Square | null,
    reserved: readonly Square[] = [],
    free: boolean = false,
    looks: Looks = noLooks(),
  ) {
    this.end = end;
    this.reserved = reserved;
    this.free = free;
    this.looks = looks;
  }

  /** Every round that finishes each quadrant in turn, and if allowed one other to each new last square. */
  roundsFrom(entry: Square): Square[][] {
    let rounds = this.known.get(entry);
    if (rounds) return rounds;
    const own = allSquares(CHESSBOARD).filter(
      (square) => ROGET_LETTERS[square] === ROGET_LETTERS[entry] && !this.reserved.includes(square),
    );
    rounds = own.includes(entry) ? pathsThrough(entry, own, true, this.looks) : [];
    for (const round of this.free && own.includes(entry)
      ? pathsThrough(entry, own, false, this.looks)
      : []) {
      if (!rounds.some((other) => lastOf(other) === lastOf(round))) rounds.push(round);
    }
    this.known.set(entry, rounds);
    return rounds;
  }

  /** Whether the tour can finish after crossing to this square, with these letters used before it. */
  canEnter(entry: Square, used: string): boolean {
    if (used.includes(ROGET_LETTERS[entry])) return false;
    const key = `${entry}${used}`;
    const verdict =
      this.verdicts.get(key) ??
      this.roundsFrom(entry).some((round) =>
        this.canLeave(lastOf(round), used + ROGET_LETTERS[entry]),
      );
    this.verdicts.set(key, verdict);
    return verdict;
  }

  /** Whether it can finish after a round that ends here and leaves these letters used. */
  canLeave(last: Square, used: string): boolean {
    this.looks.rating += LOOK_ROUND;
    if (used.length < 4) return CHESS_GRAPH[last].some((entry) => this.canEnter(entry, used));
    if (this.reserved.length > 0) return CHESS_GRAPH[last].includes(this.reserved[0]);
    return this.end === null || last === this.end;
  }
}

/** Every path from `entry` over all of `own`. A strict one finishes each quadrant before it leaves. */
function pathsThrough(
  entry: Square,
  own: readonly Square[],
  strict: boolean,
  looks: Looks,
): Square[][] {
  const found: Square[][] = [];
  const path: Square[] = [];
  const free = new Uint8Array(CHESS_GRAPH.length);
  const freeInQuadrant = [0, 0, 0, 0];
  const mark = (square: Square, change: 1 | -1): void => {
    free[square] += change;
    freeInQuadrant[QUADRANTS[square]] += change;
  };
  const visit = (square: Square): void => {
    path.push(square);
    mark(square, -1);
    if (path.length === own.length) found.push([...path]);
    else {
      looks.rating += LOOK_ROUND;
      const stays = strict && freeInQuadrant[QUADRANTS[square]] > 0;
      for (const next of CHESS_GRAPH[square]) {
        if (free[next] && (!stays || QUADRANTS[next] === QUADRANTS[square])) visit(next);
      }
    }
    mark(square, 1);
    path.pop();
  };
  for (const square of own) mark(square, 1);
  visit(entry);
  return found;
}

/** The paths of one letter that have this many squares and finish on `end`. */
function endings(end: Square, length: number): Square[][] {
  if (length <= 1) return [length === 0 ? [] : [end]];
  return endings(end, length - 1).flatMap((ending) =>
    exitsFrom(CHESS_GRAPH, ending, ending[0])
      .filter((square) => ROGET_LETTERS[square] === ROGET_LETTERS[end])
      .map((square) => [square, ...ending]),
  );
}

// Roget's own two rules come first. The last serves some ends that are a move from a corner.
const WAYS_TO_END = [
  [0, false],
  [2, false],
  [4, true],
] as const;

/** The plainest way to reach the end that the problem asks for. */
export function plannerFor({ start, end, closed }: Problem): RoundPlanner {
  const ends = end === null ? CHESS_GRAPH[start] : [end];
  if (end === null && !closed) return new RoundPlanner(null);
  const looks = noLooks();
  for (const [length, free] of WAYS_TO_END) {
    for (const last of ends) {
      for (const reserved of endings(last, length)) {
        const planner = new RoundPlanner(last, reserved, free, looks);
        if (planner.canEnter(start, '')) return planner;
      }
    }
  }
  return new RoundPlanner(ends[0], [], false, looks);
}
