/**
 * Judges a tour from the names of its squares alone. It imports nothing, so that it can share no
 * mistake with a solver. Returns the first fault, or null.
 */
export function faultIn(
  path: readonly string[],
  wanted: { cols: number; rows: number; start?: string; end?: string; closed?: boolean },
) {
  const { cols, rows, start, end, closed } = wanted;
  if (path.length !== cols * rows) return `it has ${path.length} squares`;
  if (start && path[0] !== start) return `it starts on ${path[0]}`;
  if (end && path.at(-1) !== end) return `it ends on ${path.at(-1)}`;
  const seen = new Uint8Array(cols * rows);
  let before = closed ? place(path.at(-1)!) : null;
  for (const name of path) {
    const here = place(name);
    if (!(here.x >= 1 && here.x <= cols && here.y >= 1 && here.y <= rows))
      return `${name} is off the board`;
    if (seen[(here.y - 1) * cols + here.x - 1]++) return `${name} is repeated`;
    if (before && Math.abs((here.x - before.x) * (here.y - before.y)) !== 2)
      return `no move reaches ${name}`;
    before = here;
  }
  return null;
}

function place(name: string) {
  let [x, y] = [0, 0];
  for (let index = 0; index < name.length; index++) {
    const code = name.charCodeAt(index);
    if (code >= 97) x = x * 26 + code - 96;
    else y = y * 10 + code - 48;
  }
  return { x, y };
}

/** Every square's name, on a board of up to 26 files. */
export function squareNames(cols: number, rows: number) {
  return Array.from(
    { length: cols * rows },
    (_, index) => String.fromCharCode(97 + (index % cols)) + (Math.floor(index / cols) + 1),
  );
}
