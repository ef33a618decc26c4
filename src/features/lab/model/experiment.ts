import type { Outputs, Task, TaskKind } from './jobs.ts';

/** A thread that does one task at a time. */
export interface Host {
  perform<Kind extends TaskKind>(task: Task<Kind>): Promise<Outputs[Kind]>;
  release(): void;
}

/** Has a host do a piece of the work, and records what came of it. */
export type WorkItem = (host: Host) => Promise<void>;

/** One run of an experiment. Its workItems may finish in any order, and give the same result. */
export interface Experiment<Result> {
  readonly workItems: Iterator<WorkItem>;
  /** From 0 to 1. */
  progress(): number;
  /** All that is known so far. It does not change afterwards. */
  result(): Result;
}

export interface Pool {
  readonly size: number;
  acquire(): Host;
}

/** Shares the workItems among the pool's hosts, hiring no more than there is work for. */
export async function runExperiment<Result>(
  experiment: Experiment<Result>,
  pool: Pool,
): Promise<Result> {
  const { workItems } = experiment;
  const work = async (): Promise<void> => {
    let host: Host | undefined;
    try {
      for (let next = workItems.next(); !next.done; next = workItems.next()) {
        await next.value((host ??= pool.acquire()));
      }
    } catch (error) {
      workItems.return?.();
      throw error;
    } finally {
      host?.release();
    }
  };
  await Promise.all(Array.from({ length: pool.size }, work));
  return experiment.result();
}
