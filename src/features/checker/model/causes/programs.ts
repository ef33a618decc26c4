import type { Board, Square } from '../../../../core/board.ts';
import { codeBetween, landing, MOVE_CODES, type MoveCode } from '../../../../core/moves.ts';
import { firstVisits } from '../judge.ts';
import type { Edges } from './cause.ts';
import { distanceTo } from './edges.ts';

/** How a program picks one of its candidates. `inOrder` takes the first in some fixed order. */
export type Choice = 'lowest' | 'highest' | 'stale' | 'inOrder' | 'any';

/** A program that might have printed a legal path, with or without a bug. */
export interface Program {
  readonly choice: Choice;
  /** The moves that it knows. One that is listed twice counts twice in each rating. */
  readonly table?: readonly MoveCode[];
  /** The edges whose squares it takes to be off the board. */
  readonly barred?: Edges;
  /** It passes over a candidate with no onward moves. */
  readonly skipsZero?: boolean;
}

export interface Fit {
  /** The log of the chance that the program makes just these moves. */
  readonly logChance: number;
  /** It has no candidate where the path ends. */
  readonly isStuck: boolean;
}

/** So many moves tell programs apart, and more would only take time. */
export const MOST_MOVES_COMPARED = 2500;

/** How often a path shows another move than the program's first choice, because it backtracked. */
const SECOND_THOUGHTS: Readonly<Record<Choice, number>> = {
  lowest: 0.01,
  highest: 0,
  stale: 0,
  inOrder: 0.04,
  any: 0,
};

/** A function that says how well a program fits this path. */
export function fitter(board: Board, path: Int32Array): (program: Program) => Fit {
  const visits = firstVisits({ board, squares: path });
  const moves = Math.min(path.length - 1, MOST_MOVES_COMPARED);

  return ({ choice, table = MOVE_CODES, barred, skipsZero = false }) => {
    const freeAround = (from: Square, made: number): Square[] => {
      const free: Square[] = [];
      for (const code of table) {
        const to = landing(board, from, code);
        if (to === null || (barred && distanceTo(barred, board, to) === 0)) continue;
        if (visits.get(to) === 0 || visits.get(to) > made) free.push(to);
      }
      return free;
    };
    const candidatesAfter = (made: number): Square[] =>
      freeAround(path[made - 1], made).filter(
        (to, index, all) =>
          all.indexOf(to) === index && !(skipsZero && freeAround(to, made).length === 0),
      );
    const rating = (square: Square, made: number): number =>
      freeAround(square, choice === 'stale' ? 0 : made).length * (choice === 'highest' ? -1 : 1);
    const order = new LearntOrder();
    const slack = new Set(table).size < table.length ? 0 : SECOND_THOUGHTS[choice];

    let logChance = 0;
    for (let made = 1; made <= moves && logChance > -Infinity; made++) {
      const candidates = candidatesAfter(made);
      const taken = candidates.indexOf(path[made]);
      if (taken < 0) return { logChance: -Infinity, isStuck: false };
      const codes = candidates.map((to) => codeBetween(board, path[made - 1], to) ?? 0);
      const ranks = candidates.map((to, index) => {
        if (choice === 'inOrder') return Number(order.comesAfterAny(codes[index], codes));
        return choice === 'any' ? 0 : rating(to, made);
      });
      const best = Math.min(...ranks);
      const isBest = ranks[taken] === best;
      if (choice === 'inOrder' && isBest) order.learn(codes[taken], codes);
      const asFirstChoice = isBest ? 1 / ranks.filter((rank) => rank === best).length : 0;
      logChance += Math.log((1 - slack) * asFirstChoice + slack / candidates.length);
    }
    return { logChance, isStuck: candidatesAfter(path.length).length === 0 };
  };
}

/** What a path has shown so far of the order in which a program tries its moves. */
class LearntOrder {
  /** For each move, a bit for each move that is known to come after it. */
  private readonly later = new Uint8Array(MOVE_CODES.length);

  comesAfterAny(code: MoveCode, others: readonly MoveCode[]): boolean {
    return others.some((other) => this.later[other] & (1 << code));
  }

  learn(first: MoveCode, open: readonly MoveCode[]): void {
    const { later } = this;
    for (const code of open) if (code !== first) later[first] |= later[code] | (1 << code);
    for (const code of MOVE_CODES) if (later[code] & (1 << first)) later[code] |= later[first];
  }
}
