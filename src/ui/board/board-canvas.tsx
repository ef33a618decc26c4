import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Placement } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import type { Look } from '../../platform/storage/look.ts';
import type { Size } from '../hooks/use-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { paintBoard, type Palette } from './paint-board.ts';
import { hasSquareImages } from './square-images.tsx';

export function BoardCanvas(props: { scene: Scene; look: Look } & Placement & Size): ReactNode {
  const { scene, look, left, top, cell, width, height } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const key = [useTheme(), look.theme, look.firstSquare].join();
  const bare = hasSquareImages(look);
  // Kept, since reading it forces the browser to work out every style first.
  const palette = useRef<{ key: string; colours: Palette }>(null);
  const density = devicePixelRatio;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    if (palette.current?.key !== key) palette.current = { key, colours: paletteOf(context.canvas) };
    context.setTransform(density, 0, 0, density, 0, 0);
    paintBoard(
      context,
      scene,
      { left, top, cell },
      { width, height },
      palette.current.colours,
      bare,
    );
  }, [scene, left, top, cell, width, height, density, key, bare]);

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

function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const colour = (name: string): string => style.getPropertyValue(name).trim();
  return {
    light: colour('--light-square'),
    dark: colour('--dark-square'),
    path: colour('--path'),
    early: colour('--path-early'),
    disc: colour('--panel'),
    ink: colour('--ink'),
    failed: colour('--failed'),
    font: style.fontFamily,
  };
}
