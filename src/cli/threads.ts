import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { jobFor, type Pool } from '../features/lab/model/index.ts';

/** A small experiment is over sooner than a thread could start, so this one begins the work. */
const HEAD_START_MS = 25;

/** One thread a core, each running the built `lab-worker.ts` that is at this address. */
export function threadPool(script: URL): Pool {
  const headStartEnds = performance.now() + HEAD_START_MS;
  return {
    size: availableParallelism(),
    acquire() {
      let worker: Worker | undefined;
      return {
        async perform(task) {
          const job = jobFor(task);
          while (performance.now() < headStartEnds) {
            const slice = job.next();
            if (slice.done) return slice.value;
          }
          worker ??= new Worker(script);
          worker.postMessage(task, []);
          const [output] = await once(worker, 'message');
          return output;
        },
        release: () => void worker?.terminate(),
      };
    },
  };
}
