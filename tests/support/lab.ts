import { finish } from '../../src/core/run.ts';
import {
  runExperiment,
  type Experiment,
  type Pool,
} from '../../src/features/lab/model/experiment.ts';
import { jobFor } from '../../src/features/lab/model/jobs.ts';

/** Several hosts on this thread, so that workItems overlap as they do among workers. */
export function poolHere(size = 3): Pool {
  return {
    size,
    acquire: () => ({
      perform: async (task) => finish(jobFor(structuredClone(task))),
      release() {},
    }),
  };
}

export function runHere<Result>(experiment: Experiment<Result>) {
  return runExperiment(experiment, poolHere());
}
