import { useState } from 'react';

export interface StepWindow {
  readonly from: number;
  readonly to: number;
  readonly zoomed: boolean;
  readonly canZoomIn: boolean;
  /** Magnifies by this factor, keeping `step` where it is. */
  readonly zoomAt: (step: number, factor: number) => void;
  /** Moves by this fraction of its own width. */
  readonly panBy: (fraction: number) => void;
}

const FEWEST_STEPS = 16;

/** The part of steps 0 to `last` that is in view. It follows the cursor when that leaves it. */
export function useStepWindow(last: number, cursor: number): StepWindow {
  const [window, setWindow] = useState<readonly [from: number, to: number] | null>(null);
  const [followed, setFollowed] = useState(cursor);
  const [from, to] = window ?? [0, last];
  const span = to - from;

  const show = (start: number, steps: number): void => {
    const first = Math.max(0, Math.min(last - steps, start));
    setWindow(steps >= last ? null : [first, first + steps]);
  };
  if (cursor !== followed) {
    setFollowed(cursor);
    if (cursor < from || cursor > to) show(cursor - span / 2, span);
  }
  return {
    from,
    to,
    zoomed: window !== null,
    canZoomIn: span > FEWEST_STEPS + 0.5,
    zoomAt(step, factor) {
      const steps = Math.max(FEWEST_STEPS, span / factor);
      const place = step < from || step > to ? 0.5 : (step - from) / span;
      show(step - place * steps, steps);
    },
    panBy: (fraction) => show(from + fraction * span, span),
  };
}
