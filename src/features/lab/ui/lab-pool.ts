import { workerHost } from '../../../platform/workers/worker-host.ts';
import type { WorkerPool } from '../model/experiment.ts';
import { jobFor, type Outputs, type Task, type TaskKind } from '../model/jobs.ts';

const host = workerHost(
  jobFor<TaskKind>,
  () => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }),
);

/** One worker a core. Once the signal aborts, the tasks under way are dropped and never answered. */
export function workerPool(signal: AbortSignal): WorkerPool {
  return {
    size: Math.max(1, navigator.hardwareConcurrency || 2),
    runTask: (task) => runTask(task, signal),
  };
}

// The host knows only that an output is some task's, but `jobFor` gives each kind its own.
function runTask<Kind extends TaskKind>(
  task: Task<Kind>,
  signal: AbortSignal,
): Promise<Outputs[Kind]>;
function runTask(task: Task, signal: AbortSignal): Promise<Outputs[TaskKind]> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const cancel = host.run(task, {
      onDone(output) {
        signal.removeEventListener('abort', cancel);
        resolve(output);
      },
      onError: reject,
    });
    signal.addEventListener('abort', cancel);
  });
}
