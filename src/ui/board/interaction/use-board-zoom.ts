import type { D3ZoomEvent } from 'd3';
import { type RefObject, use, useEffect, useLayoutEffect, useMemo, useState } from 'react';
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

type ZoomLibrary = typeof import('./zoom-library.ts');

const LARGEST_CELL = 64;

/** Null until it is wanted and has come. If it never comes, the board is drawn whole. */
export function useZoomLibrary(wanted: boolean): ZoomLibrary | null {
  const [library, setLibrary] = useState<ZoomLibrary | null>(null);
  useEffect(() => {
    if (wanted) import('./zoom-library.ts').then(setLibrary, () => {});
  }, [wanted]);
  return wanted ? library : null;
}

function cannotScroll(event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1;
  return event.type === 'wheel' ? event.ctrlKey : event.button === 0;
}

/** Zoom and pan over `fit`. While it follows, the view moves whenever `focus` nears an edge. */
export function useBoardZoom(
  viewport: RefObject<HTMLDivElement | null>,
  library: ZoomLibrary | null,
  board: Board,
  fit: Placement,
  { width, height }: Size,
  focus: Square,
): BoardZoom {
  const [transform, setTransform] = useState({ x: 0, y: 0, k: 1 });
  const [follows, setFollows] = useState(true);
  const most = Math.max(1, LARGEST_CELL / fit.cell);
  const isGuest = use(GuestContext);
  const behaviour = useMemo(() => {
    const plain = library?.zoom<HTMLDivElement, unknown>().clickDistance(4);
    return isGuest ? plain?.filter(cannotScroll) : plain;
  }, [library, isGuest]);

  useLayoutEffect(() => {
    if (!viewport.current || !library || !behaviour) return undefined;
    const element = library.select(viewport.current);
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
    library,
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
    if (!viewport.current || !library || !behaviour || !follows || k === 1) return;
    const margin = 2.6 * fit.cell * k;
    const [seenX, seenY] = library.zoomTransform(viewport.current).apply([x, y]);
    const clear =
      seenX > margin && seenX < width - margin && seenY > margin && seenY < height - margin;
    if (!clear) behaviour.translateTo(library.select(viewport.current), x, y);
  }, [viewport, behaviour, library, follows, k, x, y, width, height, fit.cell]);

  const [left, top] = [transform.x + fit.left * k, transform.y + fit.top * k];
  return {
    placement: library ? { left, top, cell: fit.cell * k } : fit,
    canZoomIn: library !== null && k < most,
    canZoomOut: k > 1,
    follows,
    setFollows,
    zoomBy(factor) {
      if (viewport.current && library) behaviour?.scaleBy(library.select(viewport.current), factor);
    },
  };
}
