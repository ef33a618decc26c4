import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Placement } from '../../formats/geometry.ts';
import type { Scene } from '../../methods/scene.ts';
import type { Size } from '../hooks/use-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { paintBoard } from './paint-board.ts';

export function BoardCanvas(props: { scene: Scene } & Placement & Size): ReactNode {
  const { scene, left, top, cell, width, height } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const density = devicePixelRatio;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const style = getComputedStyle(context.canvas);
    const colour = (name: string): string => style.getPropertyValue(name).trim();
    context.setTransform(density, 0, 0, density, 0, 0);
    paintBoard(
      context,
      scene,
      { left, top, cell },
      { width, height },
      {
        light: colour('--light-square'),
        dark: colour('--dark-square'),
        path: colour('--path'),
        early: colour('--path-early'),
        disc: colour('--panel'),
        ink: colour('--ink'),
        failed: colour('--failed'),
        font: style.fontFamily,
      },
    );
  }, [scene, left, top, cell, width, height, density, theme]);

  return (
    <canvas
      ref={canvas}
      width={Math.round(width * density)}
      height={Math.round(height * density)}
      style={{ width, height }}
    />
  );
}
