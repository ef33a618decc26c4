import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { squareName } from '../../src/core/board.ts';
import { searchMachine, trace } from '../../src/index.ts';
import { parseProblem } from '../../src/methods/problems.ts';
import { methodOf, METHODS } from '../../src/methods/registry.ts';
import { SearchLoop } from '../../src/solvers/search/search-loop.ts';
import { pathTo } from '../../src/solvers/search/search-position.ts';
import cases from '../fixtures/search-cases.json';
import { packed, problems, SEED, shown, walk } from '../support/problems.ts';

// The machine takes 150,000 steps a second, so it joins the longest runs near their end.
const MOST_STEPS = 120_000;

describe('the search machine', () => {
  it.each(cases.results)('reproduces $problem', ({ problem: request, ...expected }) => {
    const problem = parseProblem(request);
    const loop = new SearchLoop(problem);
    loop.runTo(expected.steps > MOST_STEPS ? expected.steps - 20_000 : 0);
    let moment = methodOf(problem).momentAt(problem, loop.save());
    for (let next = moment.next(); next; next = moment.next()) moment = next;
    const { ending, step, moves, backtracks, deadEnds } = moment;
    const names = moment.scene().path.map((square) => squareName(problem.board, square));
    expect({
      outcome: ending,
      steps: step,
      moves,
      backtracks,
      deadEnds,
      path: names.join(' '),
    }).toEqual(expected);
  });

  it('reproduces the known trace', () => {
    const records = [...trace(cases.trace.problem)].map((record) => ({
      ...record,
      text: undefined,
    }));
    expect(records).toEqual(cases.trace.steps);
  });

  it('runs as an ordinary actor', () => {
    const actor = createActor(searchMachine, { input: { cols: 8, rows: 8, start: 'c5' } }).start();
    while (actor.getSnapshot().status === 'active') actor.send({ type: 'STEP' });
    const { value, context } = actor.getSnapshot();
    expect([value, context.step, pathTo(context.top).length]).toEqual(['solved', 386, 64]);
  });

  it('equals the loop at every step, and takes every transition of its chart', () => {
    const transitions = new Set();
    fc.assert(
      fc.property(problems, (problem) => {
        const loop = new SearchLoop(problem);
        let previous: string | null = null;
        const [byMachine, byLoop] = [[], []];
        for (const moment of walk(problem, 400)) {
          loop.runTo(moment.step);
          byMachine.push(`${packed(moment.save())} ${moment.ending} after ${moment.previousState}`);
          byLoop.push(`${packed(loop.save())} ${loop.ending} after ${previous}`);
          if (previous) transitions.add(`${previous} ${moment.state}`);
          previous = moment.state;
        }
        expect(byMachine.join('\n')).toBe(byLoop.join('\n'));
      }),
      { seed: SEED, numRuns: 400, examples: [[parseProblem({ board: 1 })]] },
    );
    const drawn = METHODS.warnsdorff.chart.transitions.map(({ from, to }) => `${from} ${to}`);
    expect(transitions).toEqual(new Set(drawn));
  });

  it('shows the same and goes on the same after being handed a checkpoint', () => {
    fc.assert(
      fc.property(problems, (problem) => {
        const moments = walk(problem, 151).map((moment) => ({ moment, view: shown(moment) }));
        // The extra step is only compared with. After an ending, neither has a next.
        for (const [step, { moment, view }] of moments.slice(0, 151).entries()) {
          const restored = methodOf(problem).momentAt(problem, moment.save());
          expect(JSON.stringify(shown(restored))).toBe(JSON.stringify(view));
          const [next, expected] = [restored.next(), moments[step + 1]?.moment ?? null];
          expect(next && packed(next.save())).toBe(expected && packed(expected.save()));
        }
      }),
      { seed: SEED, numRuns: 150 },
    );
  });

  it('goes on from a stack 40,000 frames deep', () => {
    const records = [...trace({ board: 200, tie: 'squirrel-cull', from: 119_995 })];
    expect(records.map(({ state }) => state)).toEqual([
      'rateMoves',
      'chooseMin',
      'advance',
      'solved',
    ]);
  });

  it('shows a frame as that call saw it', () => {
    const moments = walk(parseProblem({ start: 'c5' }));
    const last = moments.at(-1)!;
    for (let depth = 1; depth < last.depth; depth++) {
      const seen = last.stack!.asSeenFrom(depth);
      const then = moments[seen.step];
      expect([then.state, then.depth]).toEqual(['chooseMin', depth]);
      expect(seen.scene()).toEqual({ ...then.scene(), undone: [] });
    }
  });
});
