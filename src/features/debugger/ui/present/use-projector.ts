import { useLayoutEffect } from 'react';
import { setFullScreen } from '../../../../platform/full-screen.ts';
import { remeasureRem } from '../../../../ui/hooks/use-rem.ts';

function setProjected(on: boolean): void {
  document.documentElement.toggleAttribute('data-projected', on);
  remeasureRem();
}

/** Gives the whole page large type and high contrast, for as long as it is on. */
export function useProjector(on: boolean): void {
  useLayoutEffect(() => {
    if (!on) return undefined;
    setProjected(true);
    return () => {
      setProjected(false);
      setFullScreen(false);
    };
  }, [on]);
}
