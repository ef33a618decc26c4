import * as fc from 'fast-check';
import { type Problem, TIE_NAMES } from '../../src/core/problem.ts';
import { squareName } from '../../src/core/board.ts';
import { MOVE_CODES } from '../../src/core/moves.ts';
import type { Checkpoint } from '../../src/core/run.ts';
import type { Moment } from '../../src/methods/method.ts';
import { parseProblem } from '../../src/methods/problems.ts';
import { methodOf } from '../../src/methods/registry.ts';
import { momentsOf } from '../../src/methods/trace.ts';
import { SearchLoop } from '../../src/solvers/search/search-loop.ts';
import { SEARCH_OPTIONS } from '../../src/solvers/search/search-options.ts';

export const SEED = 1823;

/** The machine's moments from step 0, up to `most`. */
export function walk(problem: Problem, most = Infinity): Moment[] {
  return [...momentsOf(problem, 0, most)];
}

/** Any problem without overrides, on boards small enough to backtrack soon. */
export const plainProblems = fc
  .record({
    cols: fc.oneof(fc.integer({ min: 3, max: 6 }), fc.integer({ min: 1, max: 9 })),
    rows: fc.oneof(fc.integer({ min: 3, max: 6 }), fc.integer({ min: 1, max: 9 })),
    start: fc.nat(),
    method: fc.constantFrom('warnsdorff', 'warnsdorff', ...Object.keys(SEARCH_OPTIONS)),
    tie: fc.constantFrom(...TIE_NAMES),
    order: fc.shuffledSubarray([...MOVE_CODES], { minLength: 8 }),
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    closed: fc.boolean(),
    prune: fc.boolean(),
    backtrack: fc.constantFrom(true, true, true, false),
  })
  .map(({ cols, rows, start, method, tie, order, backtrack, ...rest }) => {
    if (method === 'warnsdorff' && tie === 'squirrel-cull') {
      return parseProblem({ board: cols, tie, backtrack, ...rest });
    }
    return parseProblem({
      cols,
      rows,
      start: squareName({ cols, rows }, start % (cols * rows)),
      method,
      order,
      backtrack: backtrack && method !== 'd-algorithm',
      ...(method === 'warnsdorff' && { tie }),
      ...rest,
    });
  });

/** One of the first 300 steps that has more than one candidate to choose from. The loop finds it sooner. */
function realChoice(problem: Problem, where: number) {
  const loop = new SearchLoop(problem);
  const choices = [];
  while (loop.runTo(300, [{ kind: 'state', state: 'chooseMin' }])) choices.push(loop.save());
  for (const offset of choices.keys()) {
    const moment = methodOf(problem).momentAt(problem, choices[(where + offset) % choices.length]);
    if (moment.alternatives().length > 0) return moment;
  }
  return null;
}

/** A checkpoint as text, which is far quicker to compare than a typed array. */
export function packed({ step, registers, stack }: Checkpoint) {
  return `${step} | ${registers.join()} | ${stack.join()}`;
}

/** Problems with a supplied path and overrides that the run really meets, some of them bad. */
export const problems = fc
  .tuple(plainProblems, fc.nat(6), fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 3 }))
  .map(([base, pathLength, picks]) => {
    const wander = new SearchLoop({ ...base, method: 'random', tie: 'order' });
    wander.runTo(3 * pathLength);
    let problem: Problem = { ...base, path: pathLength > 2 ? Array.from(wander.path()) : [] };
    for (const [where, which] of picks) {
      const moment = realChoice(problem, where);
      if (!moment) break;
      const squares = [...moment.alternatives(), ...moment.alternatives(), moment.knight];
      const override = moment.overrideTo(squares[which % squares.length]);
      problem = { ...problem, force: [...problem.force, override] };
    }
    return problem;
  });

/** All that a moment shows. */
export function shown(moment: Moment) {
  const { step, state, previousState, line, moves, backtracks, deadEnds } = moment;
  return {
    step,
    state,
    previousState,
    line,
    counters: [moves, backtracks, deadEnds],
    scene: moment.scene(),
    narration: moment.narration(),
    frames: moment.stack?.frames(1, moment.depth),
    variables: moment.variables(),
  };
}
