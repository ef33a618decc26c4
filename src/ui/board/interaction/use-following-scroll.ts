import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Point } from '../../../formats/geometry.ts';
import type { Size } from '../../hooks/use-size.ts';

/** Scrolls the element given the ref to keep `margin` round a point in view, and says how far. */
export function useFollowingScroll(
  enabled: boolean,
  x: number,
  y: number,
  margin: number,
  { width, height }: Size,
): [RefObject<HTMLDivElement | null>, Point] {
  const scroller = useRef<HTMLDivElement>(null);
  const [scroll, setScroll] = useState<Point>([0, 0]);

  useEffect(() => {
    const element = scroller.current;
    if (!element || !enabled) return undefined;
    const scrolled = (): void => setScroll([element.scrollLeft, element.scrollTop]);
    element.addEventListener('scroll', scrolled);
    element.scrollTo(
      nearest(element.scrollLeft, x, margin, width),
      nearest(element.scrollTop, y, margin, height),
    );
    return () => element.removeEventListener('scroll', scrolled);
  }, [enabled, x, y, margin, width, height]);

  return [scroller, enabled ? scroll : [0, 0]];
}

function nearest(offset: number, point: number, margin: number, length: number): number {
  const clear = Math.min(margin, length / 2);
  return Math.max(point + clear - length, Math.min(point - clear, offset));
}
