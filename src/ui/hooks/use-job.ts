import { useLayoutEffect, useRef, useState } from 'react';
import type { Job } from '../../core/run.ts';
import { scheduler } from '../../platform/workers/scheduler.ts';

/**
 * The result of the latest job to finish. `start` must be memoised. A job under way is allowed to
 * finish before the newest begins, so that fast play cannot starve a view.
 */
export function useJob<Result>(start: () => Job<Result>): Result | null {
  const [result, setResult] = useState<Result | null>(null);
  const work = useRef({ waiting: null as typeof start | null, busy: false, cancel: () => {} });

  useLayoutEffect(() => {
    const queue = work.current;
    const runWaiting = (): void => {
      const next = queue.waiting;
      if (queue.busy || !next) return;
      queue.waiting = null;
      queue.busy = true;
      const cancel = scheduler.slice(next(), (finished) => {
        queue.busy = false;
        setResult(finished);
        runWaiting();
      });
      if (queue.busy) queue.cancel = cancel;
    };
    queue.waiting = start;
    runWaiting();
  }, [start]);

  useLayoutEffect(() => {
    const queue = work.current;
    return () => {
      queue.cancel();
      queue.busy = false;
    };
  }, []);

  return result;
}
