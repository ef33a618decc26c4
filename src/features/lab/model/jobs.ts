import type { Square } from '../../../core/board.ts';
import type { MoveOrder } from '../../../core/moves.ts';
import type { Problem } from '../../../core/problem.ts';
import type { Job } from '../../../core/run.ts';
import { type CountTask, countTours, type Tally } from './count-loop.ts';
import { GreedyLoop } from './greedy-loop.ts';
import { type TimedTrials, timeTrials } from './timing.ts';
import { type Batch, runTrials, type Trial } from './trials.ts';

interface OrdersTask {
  readonly problem: Problem;
  readonly starts: readonly Square[];
  readonly orders: readonly MoveOrder[];
}

interface Inputs {
  trials: Batch;
  timedTrials: Batch;
  orders: OrdersTask;
  count: CountTask;
}

export interface Outputs {
  trials: Trial[];
  timedTrials: TimedTrials;
  orders: number[];
  count: Tally;
}

export type TaskKind = keyof Inputs;

/** A piece of an experiment, as plain data that can be sent to another thread. */
export interface Task<Kind extends TaskKind = TaskKind> {
  readonly kind: Kind;
  readonly input: Inputs[Kind];
}

const JOBS: { [Kind in TaskKind]: (input: Inputs[Kind]) => Job<Outputs[Kind]> } = {
  trials: runTrials,
  timedTrials: timeTrials,
  orders: startsSolvedByEach,
  count: countTours,
};

export function jobFor<Kind extends TaskKind>({ kind, input }: Task<Kind>): Job<Outputs[Kind]> {
  return JOBS[kind](input);
}

function* startsSolvedByEach({ problem, starts, orders }: OrdersTask): Job<number[]> {
  const loop = new GreedyLoop(problem);
  const solved: number[] = [];
  for (const order of orders) {
    loop.useOrder(order);
    yield solved.push(starts.filter((start) => loop.from(start).solved).length);
  }
  return solved;
}
