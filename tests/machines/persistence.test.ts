import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import * as library from '../../src/index.ts';
import { HISTORIC } from '../../src/methods/classical/historic.ts';
import { parseProblem } from '../../src/methods/problems.ts';
import { unpackPosition } from '../../src/solvers/search/search-checkpoint.ts';
import { SearchLoop } from '../../src/solvers/search/search-loop.ts';

const MACHINES = Object.fromEntries(
  Object.entries(library).filter(([name]) => name.endsWith('Machine')),
);
const STEP = { type: 'STEP' };
const stored = (actor) => JSON.stringify(actor.getPersistedSnapshot());
const restored = (machine, text: string) =>
  createActor(machine, { snapshot: JSON.parse(text) }).start();
const historic = (name: string) => Object.fromEntries(new URLSearchParams(HISTORIC[name]));

describe('a machine', () => {
  it.each([
    ['searchMachine', { start: 'c5' }],
    ['searchMachine', { board: 5, path: 'a1,b3', force: 'a5.0.1', prune: true, tie: 'random' }],
    ['searchMachine', { board: 6, tie: 'squirrel-cull' }],
    ['eulerMachine', historic('euler')],
    ['vandermondeMachine', historic('vandermonde')],
    ['colliniMachine', historic('collini')],
    ['rogetMachine', historic('roget')],
    ['rogetMachine', { end: 'b1' }],
    ['divideMachine', { board: '20x13', closed: true }],
  ])('%s on %j runs the same when it goes through JSON at every step', (name, input) => {
    const machine = MACHINES[name];
    const straight = createActor(machine, { input }).start();
    let text = stored(straight);
    while (straight.getSnapshot().status === 'active') {
      const resumed = restored(machine, text);
      for (const actor of [straight, resumed]) actor.send(STEP);
      text = stored(resumed);
      // What Roget's planner remembers is not stored, so it looks again.
      const uncharged = (json: string) => json.replace(/"looks":{[^}]*}/, '');
      expect(uncharged(text)).toBe(uncharged(stored(straight)));
    }
    expect(restored(machine, text).getSnapshot()).toMatchObject({
      status: 'done',
      value: 'solved',
    });
  });

  it('persists a search that is 40,000 frames deep, also after `provide`', () => {
    const machine = library.searchMachine.provide({});
    const problem = parseProblem({ board: 200, tie: 'squirrel-cull' });
    const loop = new SearchLoop(problem);
    loop.runTo(119_995);
    const { state, position } = unpackPosition(problem, loop.save());
    const deep = createActor(machine, {
      snapshot: machine.resolveState({ value: state, context: position }),
    }).start();
    const resumed = restored(machine, stored(deep));
    for (let step = 0; step < 3; step++) resumed.send(STEP);
    const { value, context } = resumed.getSnapshot();
    expect([value, context.step, context.top.depth]).toEqual(['solved', 119_998, 40_000]);
  });

  it.each(Object.keys(MACHINES))('%s takes the default problem when it has no input', (name) => {
    const { status, context } = createActor(MACHINES[name]).start().getSnapshot();
    expect([status, context.problem.board, context.problem.start]).toEqual([
      'active',
      { cols: 8, rows: 8 },
      56,
    ]);
  });
});
