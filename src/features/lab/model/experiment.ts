import type { Outputs, Task, TaskKind } from './jobs.ts';

/** Runs a task on a free worker. */
export type RunTask = <Kind extends TaskKind>(task: Task<Kind>) => Promise<Outputs[Kind]>;

/** A part of an experiment. It runs its tasks one after another, and records their outputs. */
export type ExperimentPart = (runTask: RunTask) => Promise<void>;

/** One run of an experiment. Its parts may finish in any order, and give the same result. */
export interface Experiment<Result> {
  readonly parts: Iterator<ExperimentPart>;
  /** From 0 to 1. */
  progress(): number;
  /** All that is known so far. It does not change afterwards. */
  result(): Result;
}

/** The browser's workers, or Node's threads. */
export interface WorkerPool {
  /** How many tasks can run at once. */
  readonly size: number;
  readonly runTask: RunTask;
}

/** Keeps every worker busy with a part, until all are done or one fails. */
export async function runExperiment<Result>(
  experiment: Experiment<Result>,
  { size, runTask }: WorkerPool,
): Promise<Result> {
  const { parts } = experiment;
  const runParts = async (): Promise<void> => {
    try {
      for (let next = parts.next(); !next.done; next = parts.next()) await next.value(runTask);
    } catch (error) {
      parts.return?.();
      throw error;
    }
  };
  await Promise.all(Array.from({ length: size }, runParts));
  return experiment.result();
}
