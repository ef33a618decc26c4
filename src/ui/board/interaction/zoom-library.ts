// Apart, so that only a board that is large enough to zoom loads it.
export { select, zoom, zoomTransform } from 'd3';
