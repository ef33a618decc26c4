import { describe, expect, it } from 'vitest';
import { colliniMachine } from '../../machines/collini.ts';
import { divideMachine } from '../../machines/divide.ts';
import { eulerMachine } from '../../machines/euler.ts';
import { rogetMachine } from '../../machines/roget.ts';
import { vandermondeMachine } from '../../machines/vandermonde.ts';
import { solve } from '../../src/index.ts';
import { HISTORIC } from '../../src/methods/classical/historic.ts';
import { endingOf } from '../../src/methods/classical/rules-runner.ts';
import { stepped } from '../../src/methods/classical/solver.ts';
import { parseProblem } from '../../src/methods/problems.ts';
import { METHODS } from '../../src/methods/registry.ts';
import { Stepper } from '../../src/methods/stepper.ts';
import { MOST_RESTARTS } from '../../src/solvers/euler/euler.ts';
import { MOST_RETREATS } from '../../src/solvers/vandermonde/vandermonde.ts';
import { squareNames } from '../support/validator.ts';

const CHESS_STARTS = squareNames(8, 8);
const seeds = Array.from({ length: 40 }, (_, index) => index + 1);

/** Between them, these runs and the rare positions below must take every transition. */
const REQUESTS = {
  euler: [
    { board: 4 },
    { board: 1 },
    Object.fromEntries(new URLSearchParams(HISTORIC.euler)),
    ...seeds.map((seed) => ({ board: '6x5', closed: true, seed })),
    ...seeds.map((seed) => ({ board: 5, seed })),
    ...seeds.map((seed) => ({ board: 5, path: solve({ board: 5, method: 'random', seed }).path })),
  ],
  vandermonde: [
    ...squareNames(4, 4).flatMap((start) => [6, 8].map((board) => ({ board, start }))),
    { board: 6, start: 'b1', force: '1.a3,2.b5,3.c3,4.d1,5.e3,6.f1,7.d2' },
    { board: 6, start: 'e4', force: '1.f6,2.d5,3.b6,4.c4,5.a3,6.b5,7.d6,8.f5,10.down' },
  ],
  collini: CHESS_STARTS.map((start) => ({ start, rule: 'course' })),
  roget: [
    { end: 'a3' },
    { closed: true },
    { end: 'b1' },
    ...CHESS_STARTS.map((start) => ({ start, rule: 'course' })),
  ],
  divide: [{ board: 4 }, { board: 6 }, { board: 20 }],
};

/** Limits that no known problem reaches, so a position in a real run is put on the brink of one. */
const AT_THE_LIMIT = {
  euler: { restarts: MOST_RESTARTS },
  vandermonde: { backtracks: MOST_RETREATS },
};

const MACHINES = {
  euler: eulerMachine,
  vandermonde: vandermondeMachine,
  collini: colliniMachine,
  roget: rogetMachine,
  divide: divideMachine,
};

describe.each(Object.keys(MACHINES))('the machine of %s', (method) => {
  it('is followed by the fast runner through every one of its transitions', () => {
    const { solver, chart } = METHODS[method];
    const machine = MACHINES[method];
    const stepper = new Stepper(machine);
    const taken = new Set();
    const step = (context) => {
      const { value } = stepper.next(machine.resolveState({ value: context.state, context }));
      const next = stepped(solver, context);
      expect(next.state).toBe(value);
      taken.add(`${context.state} → ${next.state}`);
      return next;
    };
    for (const request of REQUESTS[method]) {
      let position = solver.start(parseProblem({ ...request, method }));
      while (endingOf(position) === null) {
        const next = step(position);
        if (next.state === 'restart' || position.state === 'retreat')
          step({ ...position, ...AT_THE_LIMIT[method] });
        position = next;
      }
    }
    expect(taken).toEqual(new Set(chart.transitions.map(({ from, to }) => `${from} → ${to}`)));
  });
});
