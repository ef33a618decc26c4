import { interpolateViridis, quantize, rgb } from 'd3';
import { area, type Board, colOf, rowOf } from '../../core/board.ts';
import type { Placement } from '../../formats/geometry.ts';
import { visitNumbers } from '../../formats/matrix.ts';
import type { Size } from '../hooks/use-size.ts';

/** A finished tour, with what is costly to work out again for each frame. */
export interface TourPicture {
  readonly board: Board;
  readonly path: Int32Array;
  readonly visits: Int32Array;
  /** One pixel a square, coloured by its visit. */
  readonly image: HTMLCanvasElement;
}

/** From the first visit to the last. Lightness rises all the way, so it reads without colour too. */
export const VISIT_COLOURS: readonly string[] = quantize(interpolateViridis, 256);

// In pixels a square.
const SMALLEST_WITH_LINES = 8;
const SMALLEST_WITH_NUMBERS = 30;
const INK = '#10141c';

export function tourPicture(board: Board, path: Int32Array): TourPicture {
  const visits = visitNumbers(board, path);
  const colours = VISIT_COLOURS.map((name) => rgb(name));
  const pixels = new ImageData(board.cols, board.rows);
  for (let square = 0; square < visits.length; square++) {
    const { r, g, b } = colours[Math.floor(((visits[square] - 1) * colours.length) / path.length)];
    pixels.data[4 * square] = r;
    pixels.data[4 * square + 1] = g;
    pixels.data[4 * square + 2] = b;
    pixels.data[4 * square + 3] = 255;
  }
  const image = canvasOf({ width: board.cols, height: board.rows });
  image.getContext('2d')?.putImageData(pixels, 0, 0);
  return { board, path, visits, image };
}

function canvasOf(size: Size): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), size);
}

/** The colours, then as much of the moves and numbers as is in view and large enough to see. */
export function paintTour(
  context: CanvasRenderingContext2D,
  { board, path, visits, image }: TourPicture,
  { left, top, cell }: Placement,
  { width, height }: Size,
): void {
  context.clearRect(0, 0, width, height);
  context.imageSmoothingEnabled = cell < 1;
  context.drawImage(image, left, top, board.cols * cell, board.rows * cell);
  const x = (square: number): number => left + (colOf(board, square) + 0.5) * cell;
  const y = (square: number): number => top + (rowOf(board, square) + 0.5) * cell;
  const disc = (square: number, radius: number, fill: string): void => {
    context.beginPath();
    context.arc(x(square), y(square), radius, 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.fill();
  };

  const margin = 3 * cell;
  const inView =
    cell < SMALLEST_WITH_LINES
      ? []
      : path.filter(
          (square) =>
            Math.abs(y(square) - height / 2) < height / 2 + margin &&
            Math.abs(x(square) - width / 2) < width / 2 + margin,
        );
  context.lineWidth = Math.max(0.8, cell / 28);
  for (const square of inView) {
    if (visits[square] === 1) continue;
    const from = path[visits[square] - 2];
    context.strokeStyle = visits[square] > 0.6 * path.length ? `${INK}b0` : '#ffffffb0';
    context.beginPath();
    context.moveTo(x(from), y(from));
    context.lineTo(x(square), y(square));
    context.stroke();
  }

  const numbered = cell >= SMALLEST_WITH_NUMBERS;
  const digits = String(area(board)).length;
  const radius = numbered ? cell * Math.min(0.44, 0.16 + 0.05 * digits) : 3;
  disc(path[0], radius + 4, '#ffffff');
  disc(path[0], radius + 2, INK);
  if (!numbered) return;
  context.font = `600 ${radius * Math.min(1.1, 2.8 / digits)}px Inter, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const square of inView) {
    disc(square, radius, '#ffffff');
    context.fillStyle = INK;
    context.fillText(String(visits[square]), x(square), y(square) + cell * 0.02);
  }
}

const LONGEST_IMAGE_SIDE = 3000;
const LARGEST_IMAGE_CELL = 96;

/** The whole tour on a canvas of its own, to be saved. */
export function tourImage(picture: TourPicture): HTMLCanvasElement {
  const { cols, rows } = picture.board;
  const cell = Math.min(LARGEST_IMAGE_CELL, Math.floor(LONGEST_IMAGE_SIDE / Math.max(cols, rows)));
  const size = { width: cols * cell, height: rows * cell };
  const canvas = canvasOf(size);
  const context = canvas.getContext('2d');
  if (context) paintTour(context, picture, { left: 0, top: 0, cell }, size);
  return canvas;
}
