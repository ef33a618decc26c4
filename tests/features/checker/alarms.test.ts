import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { check } from '../../../src/index.ts';

const MOVES = [-2, -1, 1, 2].flatMap((dx) => [-1, 1].map((sign) => [dx, (2 * sign) / dx]));

/** Seeded programs, each with its own size, start, table of moves and dice. */
const PROGRAMS = fc.sample(
  fc.record({
    side: fc.constantFrom(5, 6, 8, 12),
    place: fc.nat(),
    table: fc.shuffledSubarray(MOVES, { minLength: 8 }),
    dice: fc.array(fc.nat(839), { minLength: 144, maxLength: 144 }),
  }),
  { seed: 3, numRuns: 300, unbiased: true },
);
type Program = (typeof PROGRAMS)[number];

function boardOf({ side, place, table }: Program) {
  const visits = Array<number>(side * side).fill(0);
  const free = (from: number) =>
    table
      .map(([dx, dy]) => [(from % side) + dx, Math.floor(from / side) + dy])
      .filter((point) => point.every((value) => value >= 0 && value < side))
      .map(([x, y]) => y * side + x)
      .filter((to) => visits[to] === 0);
  const causes = () =>
    check(visits.map((visit, square) => `${visit}${(square + 1) % side ? ' ' : '\n'}`).join(''))
      .flatMap((result) => result.causes)
      .map(({ id }) => id);
  return { visits, free, causes, start: (2 * place) % (side * side + (side % 2)) };
}

function suspectsTable(program: Program, choice: 'rule' | 'first' | 'random') {
  const { visits, free, causes, start } = boardOf(program);
  for (let [square, visit]: number[] = [start, 1]; square !== undefined; visit++) {
    visits[square] = visit;
    const open = free(square);
    if (choice === 'rule') open.sort((a, b) => free(a).length - free(b).length);
    square = open[choice === 'random' ? program.dice[visit - 1] % open.length : 0];
  }
  return causes().includes('missing-direction');
}

it('knows a board that was never cleared, whatever the size, start and order', () => {
  const found = PROGRAMS.map((program) => {
    const { visits, free, causes, start } = boardOf(program);
    const search = (square: number, visit: number) => {
      visits[square] = visit;
      for (const next of free(square)) search(next, visit + 1);
    };
    search(start, 1);
    return causes().join();
  });
  expect(new Set(found)).toEqual(new Set(['not-cleared']));
});

it('finds a move missing from the table in nine greedy programs of ten', () => {
  const found = PROGRAMS.filter(({ table, ...program }) =>
    suspectsTable({ ...program, table: table.with(program.dice[0] % 7, table[7]) }, 'rule'),
  );
  expect(found.length).toBeGreaterThan(0.9 * PROGRAMS.length);
});

it.each(['rule', 'first', 'random'] as const)('trusts a sound table, choosing by %s', (choice) => {
  expect(PROGRAMS.filter((program) => suspectsTable(program, choice))).toEqual([]);
});
