import { interpolateRgb, quantize, rgb, type RGBColor } from 'd3';
import { area } from '../../core/board.ts';
import { isDark, type Placement } from '../../formats/geometry.ts';
import { visitNumbers } from '../../formats/matrix.ts';
import type { Scene } from '../../methods/scene.ts';
import type { Size } from '../hooks/use-size.ts';

export type Palette = Readonly<
  Record<'light' | 'dark' | 'path' | 'early' | 'disc' | 'ink' | 'failed' | 'font', string>
>;

// In pixels a square. Lines any finer blur into grey, so visited squares are shaded instead.
const SMALLEST_WITH_LINES = 9;
const SMALLEST_WITH_NUMBERS = 22;
const SHADES = 64;

/** The squares, the path and its numbers, for boards too large for SVG. */
export function paintBoard(
  context: CanvasRenderingContext2D,
  scene: Scene,
  placement: Placement,
  size: Size,
  palette: Palette,
  overImages: boolean,
): void {
  const { board, path } = scene;
  const { left, top, cell } = placement;
  const visits = visitNumbers(board, path);
  context.clearRect(0, 0, size.width, size.height);
  context.imageSmoothingEnabled = false;
  if (!overImages || cell < SMALLEST_WITH_LINES) {
    const image = squaresImage(scene, visits, cell < SMALLEST_WITH_LINES, palette);
    context.drawImage(image, left, top, board.cols * cell, board.rows * cell);
  }
  if (cell < SMALLEST_WITH_LINES) return;

  const x = (square: number): number => left + ((square % board.cols) + 0.5) * cell;
  const y = (square: number): number => top + (Math.floor(square / board.cols) + 0.5) * cell;
  const near: number[] = [];
  // Three squares' margin takes in the lines that only cross the view.
  const [firstRow, lastRow] = visibleRange(top, size.height, cell, board.rows);
  const [firstCol, lastCol] = visibleRange(left, size.width, cell, board.cols);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let col = firstCol; col <= lastCol; col++) near.push(row * board.cols + col);
  }

  context.strokeStyle = palette.path;
  context.lineWidth = Math.max(1, cell * 0.04);
  context.globalAlpha = 0.65;
  // One stroke a move: a single path of thousands of crossings rasterises many times slower.
  for (const square of near) {
    if (visits[square] < 2) continue;
    const from = path[visits[square] - 2];
    context.beginPath();
    context.moveTo(x(from), y(from));
    context.lineTo(x(square), y(square));
    context.stroke();
  }
  context.globalAlpha = 1;
  if (cell < SMALLEST_WITH_NUMBERS) return;

  const digits = String(area(board)).length;
  context.font = `600 ${cell * Math.min(0.4, 1.15 / digits)}px ${palette.font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = 1;
  for (const square of near) {
    if (visits[square] > 0) {
      context.beginPath();
      context.arc(x(square), y(square), cell * 0.42, 0, 2 * Math.PI);
      context.fillStyle = palette.disc;
      context.fill();
      context.stroke();
    } else if (!scene.stuck) continue;
    context.fillStyle = visits[square] > 0 ? palette.ink : palette.failed;
    context.fillText(String(visits[square]), x(square), y(square) + cell * 0.02);
  }
}

function visibleRange(
  offset: number,
  length: number,
  cell: number,
  count: number,
): [number, number] {
  const first = Math.floor(-offset / cell) - 3;
  return [Math.max(0, first), Math.min(count - 1, first + Math.ceil(length / cell) + 6)];
}

/** One pixel a square. */
function squaresImage(
  scene: Scene,
  visits: Int32Array,
  shaded: boolean,
  palette: Palette,
): HTMLCanvasElement {
  const { board, path, stuck } = scene;
  const [light, dark, failed] = [palette.light, palette.dark, palette.failed].map((name) =>
    rgb(name),
  );
  const shades = quantize(interpolateRgb(palette.early, palette.path), SHADES).map((name) =>
    rgb(name),
  );
  const pixels = new ImageData(board.cols, board.rows);
  for (let square = 0; square < visits.length; square++) {
    let colour: RGBColor = !shaded && isDark(board, square) ? dark : light;
    if (visits[square] === 0 && stuck && shaded) colour = failed;
    if (visits[square] > 0 && shaded)
      colour = shades[Math.floor(((visits[square] - 1) * SHADES) / path.length)];
    pixels.data[4 * square] = colour.r;
    pixels.data[4 * square + 1] = colour.g;
    pixels.data[4 * square + 2] = colour.b;
    pixels.data[4 * square + 3] = 255;
  }
  const canvas = Object.assign(document.createElement('canvas'), {
    width: board.cols,
    height: board.rows,
  });
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  return canvas;
}
