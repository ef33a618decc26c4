import type { Square } from '../../core/board.ts';
import type { MoveOrder } from '../../core/moves.ts';

/** A move order, in force until the knight lands on `until`. */
export interface OrderStage {
  readonly order: MoveOrder;
  readonly until: Square | null;
}

/** The stage of a call on `square`, given its caller's. */
export function stageOn(
  stages: readonly OrderStage[],
  callerStage: number,
  square: Square,
): number {
  return stages[callerStage].until === square ? callerStage + 1 : callerStage;
}
