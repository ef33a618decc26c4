import { useEffect, useEffectEvent } from 'react';

/** Calls back at this pace for as long as `playing` holds. */
export function usePlaying(playing: boolean, everyMs: number, onTick: () => void): void {
  const tick = useEffectEvent(onTick);
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(tick, everyMs);
    return () => clearInterval(timer);
  }, [playing, everyMs]);
}
