import type { AnyStateMachine } from 'xstate';
import { entered, type Position, type Rules } from '../../solvers/classical/rules.ts';
import { exitsOf } from '../statechart.ts';

const STEP = { type: 'STEP' };

/** A classical method's rules, with its machine's transitions, as plain functions. */
export interface Solver<At extends Position> extends Rules<At> {
  /** The state that comes next. It is never asked of an ending. */
  next(position: At): At['state'];
}

/**
 * Reads the transitions and guards off the machine itself, so that they are written once. Following
 * them here is much faster than running an actor.
 */
export function solverOf<At extends Position>(
  machine: AnyStateMachine,
  rules: Rules<At>,
): Solver<At> {
  const exits = exitsOf(machine);
  const { guards } = machine.implementations;
  return {
    ...rules,
    next(context) {
      const exit = exits[context.state].find(
        ({ guard }) => guard === null || guards[guard]?.({ context, event: STEP }, undefined),
      );
      if (!exit) throw new Error(`No transition leaves the state ${context.state}.`);
      return exit.to;
    },
  };
}

/** The position one step on. */
export function stepped<At extends Position>(solver: Solver<At>, from: At): At {
  return entered(solver, solver.next(from), from);
}
