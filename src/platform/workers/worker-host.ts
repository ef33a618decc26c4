import { proxy, type Remote, wrap } from 'comlink';
import type { Job } from '../../core/run.ts';
import { scheduler } from './scheduler.ts';
import type { Service, Work } from './serve.ts';

/** A run ends in one call of `onDone` or of `onError`. After a cancel, nothing is called. */
export interface Listeners<Progress, Result> {
  /** Hears everything that the work yields, in order. */
  readonly onProgress?: (progress: Progress) => void;
  readonly onDone?: (result: Result) => void;
  /** Hears an error thrown by the work itself. */
  readonly onError: (error: unknown) => void;
}

export interface WorkerHost<Input, Progress, Result> {
  /** Returns the function that cancels it. */
  run(input: Input, listeners: Listeners<Progress, Result>): () => void;
}

interface Thread<Input, Progress, Result> {
  readonly worker: Worker;
  readonly service: Remote<Service<Input, Progress, Result>>;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** A worker is kept this long after its work, as a changed setting soon brings more. */
const KEEP_IDLE_MS = 20_000;
/** After a worker breaks, no other is tried for this long. An experiment would try thousands. */
const RETRY_AFTER_MS = 20_000;

/**
 * Runs one kind of long work in the background, with a worker for each run under way. If a worker
 * cannot start, or breaks, the page does that run from the beginning, in slices between frames.
 *
 * @example
 * const host = workerHost(count, startWorker); // The worker's script is `serve(count)`.
 * const cancel = host.run(input, { onProgress, onDone, onError });
 */
export function workerHost<Input, Progress, Result>(
  work: Work<Input, Progress, Result>,
  startWorker: () => Worker,
): WorkerHost<Input, Progress, Result> {
  const idle = new Set<Thread<Input, Progress, Result>>();
  let retryAt = 0;

  function run(input: Input, listeners: Listeners<Progress, Result>): () => void {
    const thread = takeThread();
    if (!thread) return runOnPage(() => work(input), listeners);

    const { onProgress, onDone, onError } = listeners;
    const { worker, service } = thread;
    let isBusy = true;
    let cancelOnPage: (() => void) | undefined;
    /** Does nothing the second time, so a late message from the worker is ignored. */
    const end = (then: () => void): void => {
      if (!isBusy) return;
      isBusy = false;
      worker.removeEventListener('error', onBroken);
      then();
    };
    // Comlink catches what the work throws, so this event is about the worker alone.
    const onBroken = (): void =>
      end(() => {
        worker.terminate();
        retryAt = performance.now() + RETRY_AFTER_MS;
        cancelOnPage = runOnPage(() => work(input), listeners);
      });
    const report = (batch: Progress[]): void => {
      for (const progress of batch) if (isBusy) onProgress?.(progress);
    };
    worker.addEventListener('error', onBroken);
    // A catalog is large, so each worker is sent it once.
    const language = thread.idleTimer === undefined ? globalThis.knightstepLanguage : undefined;
    service({ input, language }, onProgress ? proxy(report) : null).then(
      ({ result }) =>
        end(() => {
          keepIdle(thread);
          onDone?.(result);
        }),
      (error: unknown) =>
        end(() => {
          worker.terminate();
          onError(error);
        }),
    );
    return () => {
      end(() => worker.terminate());
      cancelOnPage?.();
    };
  }

  function takeThread(): Thread<Input, Progress, Result> | null {
    for (const thread of idle) {
      clearTimeout(thread.idleTimer);
      idle.delete(thread);
      return thread;
    }
    if (performance.now() < retryAt) return null;
    try {
      const worker = startWorker();
      return { worker, service: wrap(worker) };
    } catch {
      return null;
    }
  }

  function keepIdle(thread: Thread<Input, Progress, Result>): void {
    idle.add(thread);
    thread.idleTimer = setTimeout(() => {
      idle.delete(thread);
      thread.worker.terminate();
    }, KEEP_IDLE_MS);
  }

  return { run };
}

function runOnPage<Progress, Result>(
  start: () => Generator<Progress, Result, void>,
  { onProgress, onDone, onError }: Listeners<Progress, Result>,
): () => void {
  let isCancelled = false;
  function* reporting(): Job<void> {
    try {
      const job = start();
      for (let step = 0; ; step++) {
        if (isCancelled) return;
        const next = job.next();
        if (next.done) return onDone?.(next.value);
        onProgress?.(next.value);
        yield step;
      }
    } catch (error) {
      onError(error);
    }
  }
  // Were it begun at once, a chain of short runs would never let the page paint.
  setTimeout(() => scheduler.slice(reporting(), () => {}));
  return () => {
    isCancelled = true;
  };
}
