import * as fc from 'fast-check';

/** A model of students' programs, each with one planted bug. It shares no code with the checker. */

type Point = readonly [x: number, y: number];
type Search = 'greedy' | 'sorted' | 'plain';
type Print = 'matrix' | 'titled pairs' | 'pairs';

interface Kind {
  /** The cause that the checker should name first. */
  cause: string;
  searches?: Search[];
  prints?: Print[];
}

const BACKTRACKING: Search[] = ['sorted', 'plain'];
const RATED: Search[] = ['greedy', 'sorted'];
const LISTS: Print[] = ['titled pairs', 'pairs'];

const KINDS = {
  'never clears': { cause: 'not-cleared', searches: BACKTRACKING, prints: ['matrix'] },
  'clears with x and y swapped': { cause: 'not-cleared', searches: BACKTRACKING },
  'never lowers the counter': { cause: 'not-cleared', searches: BACKTRACKING, prints: ['matrix'] },
  'never shortens the list': { cause: 'not-cleared', searches: BACKTRACKING, prints: LISTS },
  '0 for the start and for free': { cause: 'start-reentered' },
  'never marks the start': { cause: 'start-reentered' },
  'never tests for a visit': { cause: 'not-marked' },
  'a mistyped move': { cause: 'move-table' },
  'every dx with every dy': { cause: 'move-table' },
  'another piece': { cause: 'move-table' },
  'a move listed twice': { cause: 'missing-direction' },
  'a loop over 7 moves': { cause: 'missing-direction' },
  '> 0 on both axes': { cause: 'edge-test' },
  '> 0 on one axis': { cause: 'edge-test' },
  '< size − 1': { cause: 'edge-test' },
  '<= size': { cause: 'off-board' },
  'no test for below 0': { cause: 'off-board', prints: LISTS },
  'a flat index': { cause: 'wrap' },
  'a negative index': { cause: 'wrap' },
  'finishes one early': { cause: 'one-left' },
  'skips a rating of 0': { cause: 'one-left', searches: ['greedy'] },
  'never updates the ratings': { cause: 'stale-ratings', searches: ['greedy'] },
  'takes the highest rating': { cause: 'not-minimum', searches: ['greedy'] },
  'never backtracks': { cause: 'dead-end', searches: BACKTRACKING },
  'counts on at a dead end': { cause: 'dead-end', searches: ['greedy', 'plain'] },
  'goes to (0, 0) at a dead end': { cause: 'dead-end', searches: ['greedy', 'plain'] },
  'prints one row too few': { cause: 'stopped-early', searches: RATED, prints: ['matrix'] },
} satisfies Record<string, Kind>;
type Bug = keyof typeof KINDS;

export const BUGS = Object.keys(KINDS).filter((bug): bug is Bug => bug in KINDS);

export function causeOf(bug: Bug): string {
  return KINDS[bug].cause;
}

const leapsOf = (...sizes: Point[]): Point[] =>
  sizes.flatMap(([a, b]) =>
    [
      [a, b],
      [-b, a],
      [-a, -b],
      [b, -a],
    ].map(([x, y]): Point => [x, y]),
  );
const KNIGHT = leapsOf([1, 2], [2, 1]);
const OTHER_PIECES = [
  leapsOf([1, 0], [1, 1]),
  leapsOf([1, 3], [3, 1]),
  leapsOf([2, 3], [3, 2]),
  leapsOf([3, 0], [2, 2]),
];
const SIZES = '5x5 5x5 6x6 6x6 7x7 8x8 8x8 8x8 10x10 12x12 6x5 8x6'.split(' ');
/** A search that has made this many moves is stopped, and prints the longest path that it reached. */
const PATIENCE = 3000;

const PROGRAM = fc.record({
  size: fc.constantFrom(...SIZES),
  startsInCorner: fc.boolean(),
  order: fc.shuffledSubarray(KNIGHT, { minLength: 8 }),
  countsFrom: fc.nat(1),
  dice: fc.array(fc.nat(9999), { minLength: 6, maxLength: 6 }),
});
type Program = typeof PROGRAM extends fc.Arbitrary<infer Value> ? Value : never;

function tableOf(bug: Bug | null, { order, dice }: Program): Point[] {
  const [entry, roll] = [dice[2] % 7, dice[3]];
  const [x, y] = order[entry];
  switch (bug) {
    case 'a mistyped move':
      return order.with(entry, [[x, x] as const, [y, y] as const, [x, 0] as const][roll % 3]);
    case 'every dx with every dy':
      return [2, 1, -1, -2].flatMap((dx) => [1, 2, -1, -2].map((dy): Point => [dx, dy]));
    case 'another piece':
      return OTHER_PIECES[roll % OTHER_PIECES.length];
    case 'a move listed twice':
      return order.with(entry, order[7]);
    case 'a loop over 7 moves':
      return order.slice(0, 7);
    default:
      return order;
  }
}

/** Where the program thinks that a move lands, if it allows the move. */
function landing(bug: Bug | null, cols: number, rows: number, [x, y]: Point): Point | null {
  const within = (left: number, top: number, right: number, bottom: number): Point | null =>
    x >= left && y >= top && x < right && y < bottom ? [x, y] : null;
  const index = y * cols + x;
  switch (bug) {
    case '> 0 on both axes':
      return within(1, 1, cols, rows);
    case '> 0 on one axis':
      return within(cols % 2, 1 - (cols % 2), cols, rows);
    case '< size − 1':
      return within(0, 0, cols - 1, rows - 1);
    case '<= size':
      return within(0, 0, cols + 1, rows + 1);
    case 'no test for below 0':
      return within(-Infinity, -Infinity, cols, rows);
    case 'a negative index':
      return within(-2, -2, cols, rows) && [(x + cols) % cols, (y + rows) % rows];
    case 'a flat index':
      return index >= 0 && index < cols * rows ? [index % cols, Math.floor(index / cols)] : null;
    default:
      return within(0, 0, cols, rows);
  }
}

const key = ([x, y]: Point) => 1000 * y + x;

/** The numbers on the board, from 1, and the list of squares, when the program ends. */
function run(bug: Bug | null, program: Program, search: Search, [cols, rows]: number[]) {
  const { startsInCorner, dice } = program;
  // On an odd board, only the corners' colour has tours.
  const place = startsInCorner ? 0 : (dice[4] * (1 + ((cols * rows) % 2))) % (cols * rows + 1);
  const start: Point = [place % cols, Math.floor(place / cols) % rows];
  const table = tableOf(bug, program);
  const goal = cols * rows - (bug === 'finishes one early' ? 1 : 0);
  const countsOn = bug === 'counts on at a dead end' || bug === 'goes to (0, 0) at a dead end';
  const backtracks = search !== 'greedy' && bug !== 'never backtracks' && !countsOn;
  const board = new Map<number, number>();
  const list: Point[] = [];
  let longest = { board, list, depth: 0 };
  let moves = 0;

  const reach = ([x, y]: Point) =>
    table.map(([dx, dy]) => landing(bug, cols, rows, [x + dx, y + dy])).filter((to) => to !== null);
  const isFree = (to: Point) => bug === 'never tests for a visit' || !board.has(key(to));
  const rating = (square: Point) => {
    if (bug === 'never updates the ratings') return reach(square).length;
    return reach(square).filter(isFree).length * (bug === 'takes the highest rating' ? -1 : 1);
  };
  const visit = (square: Point, depth: number): boolean => {
    moves++;
    const leavesStart = bug === 'never marks the start' || bug === '0 for the start and for free';
    if (depth > 1 || !leavesStart)
      board.set(key(square), bug === 'never lowers the counter' ? moves : depth);
    list.push(square);
    if (depth > longest.depth) longest = { board: new Map(board), list: [...list], depth };
    if (depth === goal) return true;
    let candidates = reach(square).filter(isFree);
    if (search !== 'plain') candidates.sort((a, b) => rating(a) - rating(b));
    if (bug === 'skips a rating of 0') candidates = candidates.filter((to) => rating(to) > 0);
    if (countsOn && candidates.length === 0)
      return visit(bug === 'counts on at a dead end' ? square : [0, 0], depth + 1);
    for (const to of backtracks ? candidates : candidates.slice(0, 1)) {
      if (moves < PATIENCE && isFree(to) && visit(to, depth + 1)) return true;
    }
    if (bug !== 'never shortens the list') list.pop();
    if (bug === 'clears with x and y swapped') board.delete(key([square[1], square[0]]));
    else if (bug !== 'never clears') board.delete(key(square));
    return false;
  };
  const isDone = visit(start, 1);
  const showsLitter = bug === 'never clears' || bug === 'clears with x and y swapped';
  return { ...longest, ...(!isDone && showsLitter && { board }) };
}

function outputOf(bug: Bug | null, program: Program, search: Search, print: Print) {
  const [cols, rows] = program.size.split('x').map(Number);
  const { board, list } = run(bug, program, search, [cols, rows]);
  const pairs = list.map(([x, y]) => `(${y}, ${x})`).join(' ');
  const sharesZero = bug === '0 for the start and for free';
  const from = sharesZero ? 0 : program.countsFrom;
  const cell = (x: number, y: number) =>
    Math.max((board.get(key([x, y])) ?? 0) - 1 + from, sharesZero ? 0 : -1);
  const matrix = Array.from({ length: rows - (bug === 'prints one row too few' ? 1 : 0) }, (_, y) =>
    Array.from({ length: cols }, (__, x) => String(cell(x, y)).padStart(5)).join(''),
  ).join('\n');
  const title = print === 'titled pairs' ? `Tour of ${rows}x${cols}:\n` : '';
  const isSound =
    new Set(list.map(key)).size === cols * rows &&
    list.length === cols * rows &&
    list.every(
      ([x, y], at) =>
        landing(null, cols, rows, [x, y]) &&
        (at === 0 || Math.abs((x - list[at - 1][0]) * (y - list[at - 1][1])) === 2),
    );
  const spoilsPrint = bug === 'prints one row too few' || bug === 'never lowers the counter';
  return { text: print === 'matrix' ? matrix : title + pairs, isTour: isSound && !spoilsPrint };
}

/** What `count` programs with this bug print, without those that the bug did no harm. */
export function outputsWith(bug: Bug, count: number, seed: number): string[] {
  const kind: Kind = KINDS[bug];
  const { searches = ['greedy', ...BACKTRACKING], prints = ['matrix', 'matrix', ...LISTS] } = kind;
  return fc.sample(PROGRAM, { seed, numRuns: count, unbiased: true }).flatMap((program) => {
    const search = searches[program.dice[0] % searches.length];
    const print = prints[program.dice[1] % prints.length];
    const { text, isTour } = outputOf(bug, program, search, print);
    return isTour || text === outputOf(null, program, search, print).text ? [] : [text];
  });
}
