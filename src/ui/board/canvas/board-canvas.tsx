import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Board } from '../../../core/board.ts';
import { type CanvasView, Painter } from './painter.ts';

interface Props extends CanvasView {
  readonly board: Board;
  /** Memoise it: the canvas is painted again whenever it changes. */
  readonly paint: (painter: Painter) => void;
}

/** A canvas as sharp as the screen, showing as much of a board as fits. */
export function BoardCanvas({ board, paint, left, top, cell, width, height }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const density = devicePixelRatio;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, width, height);
    paint(new Painter(context, board, { left, top, cell, width, height }));
  }, [board, paint, left, top, cell, width, height, density]);

  return (
    <canvas
      ref={canvas}
      aria-hidden="true"
      width={Math.round(width * density)}
      height={Math.round(height * density)}
      style={{ width, height }}
    />
  );
}
