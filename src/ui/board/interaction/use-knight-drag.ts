import { type DOMAttributes, type PointerEvent, useState } from 'react';
import type { Point } from '../../../formats/geometry.ts';

export interface KnightDrag {
  /** How far the knight has been pulled, in pixels; null while it is not held. */
  readonly offset: Point | null;
  readonly handlers: DOMAttributes<HTMLElement>;
}

function pulled({ clientX, clientY }: PointerEvent, [x, y]: Point): Point {
  return [clientX - x, clientY - y];
}

/** `onDrop` is told how many squares right and down of the knight's own the pointer was let go. */
export function useKnightDrag(
  onDrop: (right: number, down: number) => void,
  cell: number,
): KnightDrag {
  const [drag, setDrag] = useState<{ centre: Point; offset: Point } | null>(null);

  return {
    offset: drag?.offset ?? null,
    handlers: {
      onPointerDown(event) {
        if (event.button !== 0) return;
        const { x, y } = event.currentTarget.getBoundingClientRect();
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ centre: [x + cell / 2, y + cell / 2], offset: [0, 0] });
      },
      onPointerMove: (event) => drag && setDrag({ ...drag, offset: pulled(event, drag.centre) }),
      onPointerCancel: () => setDrag(null),
      onPointerUp(event) {
        if (!drag) return;
        const [right, down] = pulled(event, drag.centre).map((pixels) => Math.round(pixels / cell));
        setDrag(null);
        onDrop(right, down);
      },
      // The drop has been dealt with; the board must not take it for a click as well.
      onClick: (event) => event.stopPropagation(),
    },
  };
}
