import { finish } from '../../src/core/run.ts';
import {
  runExperiment,
  type Experiment,
  type WorkerPool,
} from '../../src/features/lab/model/experiment.ts';
import { jobFor } from '../../src/features/lab/model/jobs.ts';

/** Several tasks at once on this thread, so that parts overlap as they do among workers. */
export function poolHere(size = 3): WorkerPool {
  return {
    size,
    runTask: async (task) => finish(jobFor(structuredClone(task))),
  };
}

export function runHere<Result>(experiment: Experiment<Result>) {
  return runExperiment(experiment, poolHere());
}
