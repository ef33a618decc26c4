import {
  type D3ZoomEvent,
  select,
  zoom,
  zoomIdentity,
  zoomTransform,
  type ZoomTransform,
} from 'd3';
import { type RefObject, use, useLayoutEffect, useMemo, useState } from 'react';
import type { Board, Square } from '../../../core/board.ts';
import { centreOf, type Placement } from '../../../formats/geometry.ts';
import { GuestContext } from '../../guest.ts';
import type { Size } from '../../hooks/use-size.ts';

export interface BoardZoom {
  readonly placement: Placement;
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
  readonly follows: boolean;
  readonly setFollows: (follows: boolean) => void;
  readonly zoomBy: (factor: number) => void;
}

const LARGEST_CELL = 64;

function cannotScroll(event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1;
  return event.type === 'wheel' ? event.ctrlKey : event.button === 0;
}

/** Zoom and pan over `fit`. While it follows, the view moves whenever `focus` nears an edge. */
export function useBoardZoom(
  viewport: RefObject<HTMLDivElement | null>,
  enabled: boolean,
  board: Board,
  fit: Placement,
  { width, height }: Size,
  focus: Square,
): BoardZoom {
  const [transform, setTransform] = useState<ZoomTransform>(zoomIdentity);
  const [follows, setFollows] = useState(true);
  const most = Math.max(1, LARGEST_CELL / fit.cell);
  const isGuest = use(GuestContext);
  const behaviour = useMemo(() => {
    const plain = zoom<HTMLDivElement, unknown>().clickDistance(4);
    return isGuest ? plain.filter(cannotScroll) : plain;
  }, [isGuest]);

  useLayoutEffect(() => {
    if (!viewport.current || !enabled) return undefined;
    const element = select(viewport.current);
    let scale = 1;
    behaviour
      .scaleExtent([1, most])
      .extent([
        [0, 0],
        [width, height],
      ])
      .translateExtent([
        [fit.left, fit.top],
        [fit.left + board.cols * fit.cell, fit.top + board.rows * fit.cell],
      ])
      .on('zoom', (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
        // Panning, or zooming at the pointer, shows that the user wants to look elsewhere.
        if (event.sourceEvent && Math.max(scale, event.transform.k) > 1) setFollows(false);
        scale = event.transform.k;
        setTransform(event.transform);
      });
    element.call(behaviour).on('dblclick.zoom', null);
    behaviour.scaleBy(element, 1);
    return () => void element.on('.zoom', null);
  }, [
    viewport,
    behaviour,
    enabled,
    most,
    width,
    height,
    board.cols,
    board.rows,
    fit.left,
    fit.top,
    fit.cell,
  ]);

  const [x, y] = centreOf(board, focus, fit);
  const { k } = transform;
  useLayoutEffect(() => {
    if (!viewport.current || !enabled || !follows || k === 1) return;
    const margin = 2.6 * fit.cell * k;
    const [seenX, seenY] = zoomTransform(viewport.current).apply([x, y]);
    const clear =
      seenX > margin && seenX < width - margin && seenY > margin && seenY < height - margin;
    if (!clear) behaviour.translateTo(select(viewport.current), x, y);
  }, [viewport, behaviour, enabled, follows, k, x, y, width, height, fit.cell]);

  const [left, top] = transform.apply([fit.left, fit.top]);
  return {
    placement: enabled ? { left, top, cell: fit.cell * k } : fit,
    canZoomIn: k < most,
    canZoomOut: k > 1,
    follows,
    setFollows,
    zoomBy(factor) {
      if (viewport.current) behaviour.scaleBy(select(viewport.current), factor);
    },
  };
}
