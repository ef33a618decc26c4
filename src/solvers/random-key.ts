import type { Square } from '../core/board.ts';

function mix(value: number): number {
  let hash = value ^ (value >>> 16);
  hash = Math.imul(hash, 0x21f0aaad);
  hash ^= hash >>> 15;
  hash = Math.imul(hash, 0x735a2d97);
  return hash ^ (hash >>> 15);
}

/** A hash, not a generator, so that seeking and pruning leave every choice as it was. */
export function randomKey(seed: number, depth: number, square: Square): number {
  return mix((mix((mix(seed | 0) + depth) | 0) + square) | 0) >>> 12;
}
