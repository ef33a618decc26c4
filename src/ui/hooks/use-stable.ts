import { useCallback, useInsertionEffect, useRef } from 'react';

/**
 * A function that never changes but always runs the latest `handler`, so that a memoised child need
 * not render on every step. It is for events, not for use during a render.
 */
export function useStable<Args extends unknown[], Result>(
  handler: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(handler);
  useInsertionEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
