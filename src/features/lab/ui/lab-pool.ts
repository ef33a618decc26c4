import type { Host, Pool } from '../model/experiment.ts';
import { jobFor } from '../model/jobs.ts';
import { scheduler } from '../../../platform/workers/scheduler.ts';

/** A worker is kept this long after its work, as a changed setting soon brings more. */
const LINGER_MS = 20_000;
const idle = new Map<Worker, ReturnType<typeof setTimeout>>();

function takeWorker(): Worker | null {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  try {
    return new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
  } catch {
    return null;
  }
}

function putAside(worker: Worker): void {
  const dismiss = (): void => {
    idle.delete(worker);
    worker.terminate();
  };
  idle.set(worker, setTimeout(dismiss, LINGER_MS));
}

/** One worker a core. Once the signal aborts, the tasks under way are dropped and never answered. */
export function workerPool(signal: AbortSignal): Pool {
  return { size: Math.max(1, navigator.hardwareConcurrency || 2), acquire: () => acquire(signal) };
}

function acquire(signal: AbortSignal): Host {
  let worker = takeWorker();
  let stopSlices: (() => void) | null = null;
  const stop = (): void => {
    worker?.terminate();
    worker = null;
    stopSlices?.();
  };
  signal.addEventListener('abort', stop);
  return {
    perform: (task) =>
      new Promise((resolve, reject) => {
        const answered = new AbortController();
        const until = { signal: answered.signal };
        // Where a worker cannot start, the page does the work between frames instead.
        const performHere = (): void => {
          stop();
          setTimeout(() => {
            try {
              if (!signal.aborted) stopSlices = scheduler.slice(jobFor(task), resolve);
            } catch (error) {
              reject(error);
            }
          });
        };
        if (!worker) return performHere();
        worker.addEventListener('error', performHere, until);
        worker.addEventListener(
          'message',
          ({ data }) => {
            answered.abort();
            if (!signal.aborted) resolve(data);
          },
          until,
        );
        return worker.postMessage(task, []);
      }),
    release() {
      signal.removeEventListener('abort', stop);
      if (worker) putAside(worker);
    },
  };
}
