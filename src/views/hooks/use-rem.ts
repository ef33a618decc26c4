import { useSyncExternalStore } from 'react';

// Cached, since reading a computed style in each render would force a recalculation.
let rem: number | null = null;

function subscribe(listener: () => void): () => void {
  const resized = (): void => {
    rem = null;
    listener();
  };
  addEventListener('resize', resized);
  return () => removeEventListener('resize', resized);
}

/** The root font size in pixels, which grows on large screens. Drawn views scale with it. */
export function useRem(): number {
  return useSyncExternalStore(subscribe, () => {
    return (rem ??= Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
  });
}
