import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { jobFor, type WorkerPool } from '../features/lab/model/index.ts';

/** A small experiment is over sooner than a thread could start, so this one begins the work. */
const HEAD_START_MS = 25;

/** One thread a core, each running the built `lab-worker.ts` that is at this address. */
export function threadPool(script: URL): WorkerPool {
  const headStartEnds = performance.now() + HEAD_START_MS;
  const idle: Worker[] = [];
  return {
    size: availableParallelism(),
    async runTask(task) {
      const job = jobFor(task);
      while (performance.now() < headStartEnds) {
        const slice = job.next();
        if (slice.done) return slice.value;
      }
      const worker = idle.pop() ?? new Worker(script);
      worker.ref();
      worker.postMessage(task, []);
      // This rejects with the thread's error, if it has one.
      const [output] = await once(worker, 'message');
      // An idle thread must not keep the command from ending.
      worker.unref();
      idle.push(worker);
      return output;
    },
  };
}
