import type { Board } from '../../../core/board.ts';
import { litterLinks } from './reading/litter.ts';
import { isLeap, MISSING } from './reading/reading.ts';
import { mention, mentionAll, glue } from '../../../methods/narration.ts';
import { type Cause, type Evidence, type Symptom, ZERO_ADVICE } from './cause.ts';
import { leapsBetween } from './judge.ts';
import { stepBetween, visitName } from './sentences.ts';

/** What the first bad visit suggests. */
export const FAULT_SYMPTOMS: readonly Symptom[] = [badJump, badNumbers, repeatedSquare, offBoard];

/** Whether it would be a knight's move if each edge of the board led round to the opposite one. */
function wraps({ cols, rows }: Board, across: number, down: number): boolean {
  const [x, y] = [across - Math.sign(across) * cols, down - Math.sign(down) * rows];
  const flat = isLeap(x, down + Math.sign(across)) || isLeap(across + Math.sign(down), y);
  return flat || isLeap(x, down) || isLeap(across, y) || isLeap(x, y);
}

/** One odd jump may look like anything, so the cause must fit most of them. */
function badJump({ board, walk: { squares, visits }, fault }: Evidence): Cause | null {
  if (fault?.kind !== 'jump' || (visits && litterLinks(board, visits) > 0)) return null;
  let [jumps, wrapping, short] = [0, 0, 0];
  for (let index = 1; index < squares.length; index++) {
    const [from, to] = [squares[index - 1], squares[index]];
    if (from < 0 || to < 0 || leapsBetween(board, from, to)) continue;
    const [across, down] = stepBetween(board, from, to);
    jumps++;
    if (wraps(board, across, down)) wrapping++;
    if (Math.max(Math.abs(across), Math.abs(down)) <= 2) short++;
  }
  const [from, to] = [squares[fault.visit - 2], squares[fault.visit - 1]];
  const jump = glue`${mention(from)} to ${mention(to, 'failed')}`;
  if (
    wrapping >= 0.8 * jumps &&
    wrapping > short &&
    wraps(board, ...stepBetween(board, from, to))
  ) {
    return {
      id: 'wrap',
      title: 'A jump wraps round the edge',
      phrase: glue`${jump} leaves one side of the board and comes in at the other. Moves are probably added to a flat index, or a negative index counts from the end. Test the row and the column separately.`,
    };
  }
  if (short >= 0.8 * jumps) {
    return {
      id: 'move-table',
      title: 'The table of moves is wrong',
      phrase: glue`Short steps such as ${jump} suggest a mistyped entry, or that every dx is paired with every dy. Loop once over eight pairs, each with a 1 and a 2.`,
    };
  }
  return squares.includes(MISSING)
    ? null
    : {
        id: 'not-cleared',
        title: 'The path skips',
        phrase: glue`After a jump such as ${jump}, the program is probably going on from a square that it had backed out of. On backtracking, undo everything that the move did: the square, the counter and the knight’s position.`,
      };
}

function badNumbers({ walk, fault }: Evidence): Cause | null {
  const { visits, squares } = walk;
  if (!visits || !fault || !squares.includes(MISSING)) return null;
  let twin = -1;
  for (let square = 0; square < visits.length; square++) {
    const visit = visits[square];
    const isExtra = visit > 0 && visit <= squares.length && squares[visit - 1] !== square;
    if (isExtra && (twin < 0 || visit < visits[twin])) twin = square;
  }
  if (fault.visit === 1) {
    return {
      id: 'start-reentered',
      title: 'The start is entered twice',
      phrase: glue`No square has the first number, so the start was probably never marked, or was written over. Mark it before the search begins.`,
    };
  }
  const symptom =
    twin < 0
      ? glue`Numbers are missing.`
      : glue`${visitName(walk, visits[twin])} is on both ${mentionAll([squares[visits[twin] - 1], twin], 'failed')}.`;
  return {
    id: 'not-cleared',
    title: twin < 0 ? 'A number is lost' : 'A number is repeated',
    phrase: glue`${symptom} A square is probably not cleared on backtracking, or is cleared with x and y swapped${twin < 0 ? ', or is entered again and written over' : ''}.`,
  };
}

function repeatedSquare({ walk: { squares }, fault }: Evidence): Cause | null {
  if (fault?.kind !== 'repeat') return null;
  const square = squares[fault.visit - 1];
  if (square === squares[0]) {
    return {
      id: 'start-reentered',
      title: 'The start is entered twice',
      phrase: glue`The knight comes back to ${mention(square, 'failed')}. ${ZERO_ADVICE}`,
    };
  }
  return {
    id: 'not-marked',
    title: 'A square is entered twice',
    phrase: glue`${mention(square, 'failed')} was probably not marked as visited, or was cleared in place of another with x and y swapped; or the list keeps moves that were undone.`,
  };
}

function offBoard({ fault }: Evidence): Cause | null {
  if (fault?.kind !== 'offBoard') return null;
  return {
    id: 'off-board',
    title: 'The edge test lets the knight out',
    phrase: glue`It probably has <= where it needs <, or tests only one side. If the board is really larger, give its size.`,
  };
}
