import { area } from '../../../core/board.ts';
import type { MethodName } from '../../../core/method-options.ts';
import type { Problem } from '../../../core/problem.ts';
import type { Runner } from '../../../core/run.ts';
import { blockAt } from '../../../solvers/divide/blocks.ts';
import { COLLINI } from '../../../solvers/collini/collini.ts';
import { coreTour } from '../../../solvers/divide/core-tour.ts';
import { DIVIDE } from '../../../solvers/divide/divide.ts';
import { EULER, isComplete } from '../../../solvers/euler/euler.ts';
import { planReversals } from '../../../solvers/euler/reversals.ts';
import { ROGET } from '../../../solvers/roget/roget.ts';
import { RulesRunner } from '../../../solvers/classical/rules-runner.ts';
import type { Position, Rules } from '../../../solvers/classical/rules.ts';
import { VANDERMONDE } from '../../../solvers/vandermonde/vandermonde.ts';
import { LOOK_ROUND, type Looks, noLooks } from '../../../solvers/looks.ts';

export interface ClassicalDriver {
  /** The method alone, to be timed. */
  bare(problem: Problem): Runner;
  /** The same run, charged step by step. That repeats some of its work. */
  metered(problem: Problem): { runner: Runner; looks: Looks; advance(): void };
}

function driver<At extends Position>(
  rules: Rules<At>,
  charge: (position: At, looks: Looks) => void,
): ClassicalDriver {
  return {
    bare: (problem) => new RulesRunner(rules, problem),
    metered(problem) {
      const runner = new RulesRunner(rules, problem);
      const looks = noLooks();
      const advance = (): void => {
        runner.runTo(runner.step + 1);
        charge(runner.position, looks);
      };
      return { runner, looks, advance };
    },
  };
}

/** What each step of a classical method costs, as docs/lab.md sets out. */
export const CLASSICAL_DRIVERS: Readonly<Partial<Record<MethodName, ClassicalDriver>>> = {
  euler: driver(EULER, (position, looks) => {
    const { state, graph, path } = position;
    const halts = state === 'halt' && !isComplete(position);
    if (halts || state === 'walk' || state === 'choose') looks.listing += LOOK_ROUND;
    if (halts) planReversals(graph, path, looks);
  }),

  vandermonde: driver(VANDERMONDE, ({ state, choice, circuits }, looks) => {
    if (state === 'extend' || state === 'retreat' || state === 'link') looks.listing += LOOK_ROUND;
    // It rates each option, and the start for a way home.
    if (state === 'extend') looks.rating += LOOK_ROUND * (1 + (choice?.options.length ?? 0));
    if (state === 'findExchange') looks.listing += LOOK_ROUND * circuits[0].length;
  }),

  collini: driver(COLLINI, ({ state, choice, moves, problem }, looks) => {
    looks.listing = LOOK_ROUND * (moves + Number(state === 'stuck'));
    if (state === 'chooseDirection' && problem.rule === 'look-ahead') {
      looks.rating += LOOK_ROUND * (choice?.options.length ?? 0);
    }
  }),

  roget: driver(ROGET, ({ state, moves, planner, problem }, looks) => {
    looks.listing = LOOK_ROUND * (moves + Number(state === 'stuck'));
    if (problem.rule === 'look-ahead') looks.rating = planner.looks.rating;
  }),

  divide: driver(DIVIDE, ({ state, layout, problem, spliced }, looks) => {
    if (state === 'tourCore') coreTour(layout, problem, looks);
    if (state === 'findHinge') looks.listing += LOOK_ROUND;
    // A detour is read from a stored pattern, one look a square.
    if (state === 'splice') looks.listing += area(blockAt(layout, spliced - 1));
  }),
};
