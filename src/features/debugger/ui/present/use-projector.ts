import { useLayoutEffect } from 'react';
import { setFullScreen } from '../../../../platform/full-screen.ts';
import { remeasureRem } from '../../../../ui/hooks/use-rem.ts';
import type { Shortcuts } from '../use-shortcuts.ts';
import './projector.css';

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

export function toggleFullScreen(): void {
  setFullScreen(document.fullscreenElement === null);
}

/** A clicker's start button sends F5, and some clickers send up and down for back and on. */
export function clickerKeys(back: Shortcuts[string], on: Shortcuts[string]): Shortcuts {
  return {
    PageUp: back,
    ArrowLeft: back,
    ArrowUp: back,
    PageDown: on,
    ArrowRight: on,
    ArrowDown: on,
    F5: () => setFullScreen(true),
    F: toggleFullScreen,
  };
}
