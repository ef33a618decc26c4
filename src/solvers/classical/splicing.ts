import { area, type Board, type Square } from '../../core/board.ts';
import { codeBetween, DOWN, MOVE_CODES, RIGHT } from '../../core/moves.ts';
import {
  type Block,
  blockAt,
  HINGE,
  joinedLength,
  type Layout,
  SIDES,
  squareIn,
} from '../divide/blocks.ts';
import type { CoreTour } from '../divide/core-tour.ts';
import { detourPlaces } from '../divide/detours.ts';
import { lastOf } from './knight-graph.ts';

/** Each of a block's detours, from one end of the hinge that it replaces to the other. */
export function detoursOf(board: Board, tour: CoreTour, block: Block): Square[][] {
  const length = joinedLength(block, block.side);
  const places = [HINGE[0], ...detourPlaces(length), HINGE[1]];
  const flips = length === 4 ? [false, true] : [isFlipped(tour, block)];
  return flips.map((flipped) =>
    places.map((place) => squareIn(board, block, block.side, flipped, place)),
  );
}

function isFlipped(tour: CoreTour, block: Block): boolean {
  return block.touchesCore && tour.flipped.includes(block.side);
}

/** Moves to switch on or off, as a square and a bit for each move's code. */
interface Stamp {
  readonly offsets: Int32Array;
  readonly bits: Uint8Array;
}

/** Switches every move of these paths. Closing a detour switches its hinge too, which removes it. */
function stampOf(
  board: Board,
  paths: readonly (readonly Square[])[],
  origin: Square,
  closed: boolean,
): Stamp {
  const bits = new Map<Square, number>();
  const toggle = (from: Square, to: Square): void => {
    bits.set(from, (bits.get(from) ?? 0) ^ (1 << (codeBetween(board, from, to) ?? 0)));
  };
  for (const path of paths) {
    for (let index = closed ? 0 : 1; index < path.length; index++) {
      const before = index === 0 ? lastOf(path) : path[index - 1];
      toggle(before, path[index]);
      toggle(path[index], before);
    }
  }
  return {
    offsets: Int32Array.from(bits.keys(), (square) => square - origin),
    bits: Uint8Array.from(bits.values()),
  };
}

function press(moves: Uint8Array, { offsets, bits }: Stamp, origin: Square): void {
  for (let index = 0; index < offsets.length; index++)
    moves[origin + offsets[index]] ^= bits[index];
}

/** The path of `length` squares once this many blocks are in. Besides it, this needs one byte a square. */
export function splicedPath(
  layout: Layout,
  tour: CoreTour,
  blocks: number,
  length: number,
): Int32Array {
  const { board } = layout;
  const moves = new Uint8Array(area(board));
  press(moves, stampOf(board, [tour.path], 0, false), 0);
  // Blocks of one shape and facing differ only in where they lie.
  const stamps: Stamp[] = [];
  for (let index = 0; index < blocks; index++) {
    const block = blockAt(layout, index);
    const origin = block.row * board.cols + block.col;
    const shape =
      8 * joinedLength(block, block.side) +
      2 * SIDES.indexOf(block.side) +
      Number(isFlipped(tour, block));
    stamps[shape] ??= stampOf(board, detoursOf(board, tour, block), origin, true);
    press(moves, stamps[shape], origin);
  }
  return walk(board, moves, tour.path[0], length);
}

function walk(board: Board, moves: Uint8Array, start: Square, length: number): Int32Array {
  const jumps = Int32Array.from(MOVE_CODES, (code) => DOWN[code] * board.cols + RIGHT[code]);
  const path = new Int32Array(length);
  let square = start;
  let wayBack = 0;
  for (let index = 0; index < length; index++) {
    path[index] = square;
    const code = (31 - Math.clz32(moves[square] & ~wayBack)) & 7;
    square += jumps[code];
    // Opposite moves' codes differ by four.
    wayBack = 1 << (code ^ 4);
  }
  return path;
}
