/** A place in a block: how far along its joined side from the hinge's corner, and how far out from it. */
export type Place = readonly [along: number, out: number];

// The visit numbers of a path over each block, by the length of its joined side. A slash ends
// each line of squares that runs out from that side. Every path goes from (2, 0) to (1, 0).
const VISITS: Readonly<Record<number, string>> = {
  3: '3 6 11 8 / 12 9 2 5 / 1 4 7 10',
  5: '23 2 29 12 17 4 / 30 13 24 3 28 11 / 1 22 9 16 5 18 / 14 25 20 7 10 27 / 21 8 15 26 19 6',
  6: '15 2 13 26 17 4 / 36 25 16 3 12 27 / 1 14 35 28 5 18 / 24 31 22 9 34 11 / 21 8 29 32 19 6 / 30 23 20 7 10 33',
  7: '15 2 25 36 23 4 / 42 37 14 3 26 35 / 1 16 41 24 5 22 / 40 13 38 27 34 29 / 17 10 33 30 21 6 / 12 39 8 19 28 31 / 9 18 11 32 7 20',
  8: '33 2 47 16 31 4 / 48 15 32 3 46 17 / 1 34 19 40 5 30 / 14 39 24 35 18 45 / 25 10 41 20 29 6 / 38 13 36 23 44 21 / 9 26 11 42 7 28 / 12 37 8 27 22 43',
  9: '51 2 27 20 29 4 / 54 21 52 3 26 19 / 1 50 23 28 5 30 / 22 53 38 47 18 25 / 49 12 45 24 31 6 / 44 39 48 37 46 17 / 11 36 13 40 7 32 / 14 43 34 9 16 41 / 35 10 15 42 33 8',
  10: '29 2 27 22 31 4 / 60 23 30 3 26 21 / 1 28 25 42 5 32 / 24 59 48 33 20 43 / 49 12 41 44 47 6 / 40 45 58 55 34 19 / 11 50 13 46 7 56 / 14 39 54 57 18 35 / 51 10 37 16 53 8 / 38 15 52 9 36 17',
  11: '19 2 21 28 31 4 / 66 29 18 3 22 27 / 1 20 65 30 5 32 / 50 17 40 33 26 23 / 39 64 49 24 41 6 / 16 51 38 61 34 25 / 63 48 59 52 7 42 / 54 15 62 37 60 35 / 47 12 53 58 43 8 / 14 55 10 45 36 57 / 11 46 13 56 9 44',
};

// No single path serves a side of 4. This covers half of the block, and its mirror image the rest.
const HALF_OF_FOUR: readonly Place[] = [
  [1, 1],
  [3, 2],
  [2, 0],
  [0, 1],
  [2, 2],
  [3, 0],
];

/** The way round a block that replaces the hinge from (0, −1) to (2, −2). */
export function detourPlaces(side: number): readonly Place[] {
  if (side === 4) return HALF_OF_FOUR;
  const places: Place[] = [];
  for (const [along, line] of VISITS[side].split(' / ').entries()) {
    for (const [out, visit] of line.split(' ').entries()) places[Number(visit) - 1] = [along, out];
  }
  return places;
}
