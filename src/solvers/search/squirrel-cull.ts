import { type Board, squareAt } from '../../core/board.ts';
import type { OrderStage } from './order-stages.ts';

export function squirrelCullOrders(board: Board): OrderStage[] {
  return squirrelCullTable(board.cols).map((row) => toStage(board, row));
}

// In the paper's notation: moves 1 to 8, and row and column counted from 1.
type TableRow = readonly [order: string, row?: number, col?: number];
const CODE_OF_PAPER_MOVE = [1, 0, 7, 6, 5, 4, 3, 2];

function toStage(board: Board, [moves, row = 0, col = 0]: TableRow): OrderStage {
  return {
    order: Array.from(moves, (move) => CODE_OF_PAPER_MOVE[Number(move) - 1]),
    until: squareAt(board, col - 1, row - 1),
  };
}

/** Squirrel and Cull (1996), figure 3, for an m×m board. */
function squirrelCullTable(m: number): readonly TableRow[] {
  // prettier-ignore
  const byRemainder: readonly (readonly TableRow[])[] = [
    [['34261578', m - 1, m - 2], ['87642135', 2, 2], ['51867342', m - 8, 1], ['51342678', 7, m - 3], ['21435678']],
    [['34261578', m - 1, m - 2], ['87642135', 2, 2], ['51324678', m - 6, (m + 9) / 2], ['32481765']],
    [['34261578', 6, 1], ['87642135', 3, 1], ['54132678', m - 15, 4], ['52431678', 10, m - 2], ['85647123', 5, (m - 6) / 2], ['15746823']],
    [['34625718', m - 1, m - 2], ['42681357', m - 6, m], ['86512347', 2, 5], ['51867342', m - 10, 3], ['61825437', (m + 1) / 2, m - 2], ['71642538']],
    [['34261578', m - 1, m - 2], ['87642135', 2, 2], ['51867342', m - 8, 1], ['51342678', 10, m - 5], ['86753421', 13, (m + 2) / 2], ['78563421']],
    [['34261578', m - 1, m - 2], ['87642135', 2, 2], ['51324678', m - 2, (m - (m % 16 === 5 ? 5 : 13)) / 2], ['15234678']],
    [['34261578', 6, 1], ['87642135', 3, 1], ['54132678', m - 10, 1], ['52431678', 10, m - 2], ['85647123', 3, (m + 8) / 2], ['12453678']],
    [['34625718', m - 1, m - 2], ['42681357', m - 6, m], ['86512347', 2, 5], ['51867342', m - 6, 3], ['61825437', (m + 1) / 2, m - 2], ['61357284']],
  ];
  return byRemainder[m % 8];
}
