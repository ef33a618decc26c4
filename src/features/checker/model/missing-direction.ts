import type { Board } from '../../../core/board.ts';
import { codeBetween, DOWN, MOVE_CODES, neighbours, RIGHT } from '../../../core/moves.ts';
import { counted } from '../../../text/words.ts';
import { MISSING } from './reading/reading.ts';
import { glue } from '../../../methods/narration.ts';
import type { Cause, Evidence } from './cause.ts';
import { firstVisits, isTour } from './judge.ts';
import { openMoves } from './outlook.ts';
import { firstDeparture } from './rule.ts';
import { stepWords } from './sentences.ts';

/** A shorter path fits some faulty table by chance. */
const TELLING_LENGTH = 10;
const UNLIKELY = 0.002;

/** Sound programs often leave a direction unused, so its absence alone is no evidence. */
export function missingDirection(evidence: Evidence): Cause | null {
  const { board, walk, verdict } = evidence;
  const { squares } = walk;
  if (squares.includes(MISSING)) return null;
  const used = new Set<number | null>([null]);
  for (let index = 1; index < squares.length && used.size <= 8; index++) {
    used.add(codeBetween(board, squares[index - 1], squares[index]));
  }
  const never = MOVE_CODES.filter((code) => !used.has(code));
  if (never.length === 0) return null;
  const suspicion =
    stuckWithout(never, evidence) ?? obeysWithout(never, evidence) ?? passedOver(never, evidence);
  if (!suspicion) return null;
  const directions = suspicion.codes.map((code) => stepWords(RIGHT[code], DOWN[code]));
  const sound = isTour(verdict) ? ' This tour is sound all the same.' : '';
  return {
    id: 'missing-direction',
    title: 'A direction never occurs',
    phrase: glue`In ${counted(squares.length - 1, 'move')} the knight never goes ${directions.join(', or ')}. ${suspicion.why} The table of moves may list one twice and leave this one out.${sound}`,
  };
}

interface Suspicion {
  readonly codes: readonly number[];
  readonly why: string;
}

function suspect(codes: readonly number[], why: string): Suspicion | null {
  return codes.length === 1 || codes.length === 2 ? { codes, why } : null;
}

function stuckWithout(never: number[], { board, path, verdict }: Evidence): Suspicion | null {
  if (verdict !== 'partial') return null;
  const last = path[path.length - 1];
  const open = openMoves(board, path).map((square) => codeBetween(board, last, square));
  const codes = never.filter((code) => open.includes(code));
  const isTelling = codes.length === open.length && path.length >= (open.length === 1 ? 4 : 8);
  return isTelling ? suspect(codes, 'It is the very move that would go on from here.') : null;
}

/** A move that is listed twice in its place counts twice in each rating. */
function obeysWithout(never: number[], { board, path, departure }: Evidence): Suspicion | null {
  if (!departure || path.length < TELLING_LENGTH) return null;
  const codes = never.filter((code) => {
    const others = MOVE_CODES.filter((other) => other !== code);
    const tables = [others, ...others.map((twice) => [...others, twice])];
    return tables.some((table) => !firstDeparture(board, path, { table }));
  });
  return suspect(codes, 'Without that move, the path obeys Warnsdorff’s rule all the way.');
}

function passedOver(never: number[], { board, path, departure }: Evidence): Suspicion | null {
  if (!departure) return null;
  const choices = choicesAlong(board, path);
  if (followsOneOrder(choices)) return null;
  const chances = (code: number): Choice[] => choices.filter(({ open }) => open.includes(code));
  const codes = never.filter(
    (code) => chances(code).reduce((odds, { open }) => odds * (1 - 1 / open.length), 1) < UNLIKELY,
  );
  const times = counted(Math.min(...codes.map((code) => chances(code).length)), 'time');
  return suspect(codes, `That move was open ${times}.`);
}

interface Choice {
  readonly taken: number | null;
  readonly open: readonly (number | null)[];
}

const MOST_CHOICES = 1000;

function choicesAlong(board: Board, path: Int32Array): Choice[] {
  const visits = firstVisits({ board, squares: path });
  return Array.from(path.subarray(0, Math.min(path.length - 1, MOST_CHOICES)), (from, index) => ({
    taken: codeBetween(board, from, path[index + 1]),
    open: neighbours(board, from)
      .filter((to) => visits.get(to) === 0 || visits.get(to) > index + 1)
      .map((to) => codeBetween(board, from, to)),
  }));
}

/** A program that takes the first open move may never come to the last in its table. */
function followsOneOrder(choices: readonly Choice[]): boolean {
  if (choices.length === 0) return true;
  const first = choices.find(({ taken: code }) =>
    choices.every(({ taken, open }) => taken === code || !open.includes(code)),
  );
  return !!first && followsOneOrder(choices.filter(({ taken }) => taken !== first.taken));
}
