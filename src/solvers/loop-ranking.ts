import { remoteness } from '../core/board.ts';
import type { MoveOrder } from '../core/moves.ts';
import { METHOD_OPTIONS } from '../core/method-options.ts';
import { type Problem, usesSeed } from '../core/problem.ts';
import { type OrderStage, orderStages } from './order-stages.ts';
import { EMPTY_PLAN, packFrame, planIn, prepend, triedIn } from './packed-frame.ts';
import { type Cell, countFree, type PaddedBoard } from './padded-board.ts';
import { randomKey } from './random-key.ts';

// Wider than any tie score, yet eight of it is still exact in a double.
const ONE_RATING = 2 ** 50;

/** The loop's twin of bestFirst: it turns a set of free moves into a packed plan. */
export class LoopRanking {
  /** The plan in plain move order for each set of free moves, 256 entries a stage. */
  private readonly inMoveOrder: Int32Array;
  /** False if `inMoveOrder` is already the answer. */
  private readonly reorders: boolean;
  readonly stages: readonly OrderStage[];
  private readonly problem: Problem;
  private readonly grid: PaddedBoard;
  private readonly rates: boolean;
  private readonly scoresTies: boolean;
  private readonly keys: Float64Array = new Float64Array(8);
  private readonly codes: Uint8Array = new Uint8Array(8);

  constructor(problem: Problem, grid: PaddedBoard) {
    this.problem = problem;
    this.grid = grid;
    this.stages = orderStages(problem);
    this.rates = METHOD_OPTIONS[problem.method].rates;
    this.scoresTies = usesSeed(problem) || problem.tie === 'centre' || problem.tie === 'pohl';
    this.reorders = this.rates || this.scoresTies;
    this.inMoveOrder = Int32Array.from(this.stages.flatMap(({ order }) => plansFor(order)));
  }

  plan(cell: Cell, depth: number, moves: number, stage: number): number {
    const plan = this.inMoveOrder[256 * stage + moves];
    const several = (moves & (moves - 1)) !== 0;
    return this.reorders && several ? this.sorted(cell, depth, plan) : plan;
  }

  /** An insertion sort, which is stable and the quickest for eight or fewer. */
  private sorted(cell: Cell, depth: number, unsorted: number): number {
    const { keys, codes, grid } = this;
    let count = 0;
    for (let rest = unsorted; rest !== EMPTY_PLAN; rest >>= 3) {
      const candidate = cell + grid.jumps[rest & 7];
      let key = this.rates ? countFree(grid, candidate) * ONE_RATING : 0;
      if (this.scoresTies) key += this.tieScore(candidate, depth);
      let place = count++;
      for (; place > 0 && keys[place - 1] > key; place--) {
        keys[place] = keys[place - 1];
        codes[place] = codes[place - 1];
      }
      keys[place] = key;
      codes[place] = rest & 7;
    }
    let plan = EMPTY_PLAN;
    while (count > 0) plan = prepend(codes[--count], plan);
    return plan;
  }

  /** Whether the choice just made at `cell` had two or more candidates on the lowest rating. */
  wasTie(cell: Cell, word: number): boolean {
    if (!this.rates) return false;
    const ratings = planIn(word)
      .slice(triedIn(word) - 1)
      .map((code) => countFree(this.grid, cell + this.grid.jumps[code]));
    const lowest = Math.min(...ratings);
    return ratings.indexOf(lowest) !== ratings.lastIndexOf(lowest);
  }

  private tieScore(candidate: Cell, depth: number): number {
    const { problem, grid } = this;
    if (problem.tie === 'centre') return -remoteness(problem.board, grid.squareOf(candidate));
    if (problem.tie !== 'pohl') return randomKey(problem.seed, depth, grid.squareOf(candidate));
    let sum = 0;
    for (let code = 0; code < 8; code++) {
      const onward = candidate + grid.jumps[code];
      if (grid.free[onward]) sum += countFree(grid, onward) - 1;
    }
    return sum;
  }
}

function plansFor(order: MoveOrder): number[] {
  return Array.from({ length: 256 }, (_, moves) => {
    const plan = order.filter((code) => moves & (1 << code));
    return packFrame(plan, 0);
  });
}
