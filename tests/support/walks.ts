import { area, type Board } from '../../src/core/board.ts';
import { neighbours } from '../../src/core/moves.ts';
import { randomKey } from '../../src/solvers/random-key.ts';

/** A walk with a uniformly random start and moves, until it is stuck. */
export function stuckWalk(board: Board, seed: number) {
  const draw = (index: number, count: number) =>
    Math.floor((randomKey(seed, index, 0) / 2 ** 20) * count);
  const path = [draw(0, area(board))];
  for (;;) {
    const free = neighbours(board, path.at(-1)!).filter((square) => !path.includes(square));
    if (free.length === 0) return path;
    path.push(free[draw(path.length, free.length)]);
  }
}
