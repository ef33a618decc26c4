const FIELD_WIDTHS = [2, 3, 4];
/** The largest board that fields of those widths can number is 100 a side. */
const BLOCK = /(?:^[ \d]{6,404}$\n?){3,100}/gm;

/** Parts the numbers that a field too narrow has run together, as `%3d` does to 99 and 100. */
export function withFieldsParted(text: string): string {
  return text.replaceAll(BLOCK, (block) => {
    const lines = block.split('\n').map((line) => line.trimEnd());
    const length = Math.max(...lines.map((line) => line.length));
    const rows = lines.filter((line) => line.length === length);
    // Rows that part into equally many numbers are sound as they stand.
    const counts = new Set(rows.map((row) => row.trim().split(/ +/).length));
    if (rows.length < Math.max(3, lines.length - 3) || counts.size === 1) return block;
    const width = FIELD_WIDTHS.find(
      (size) =>
        length >= 3 * size &&
        rows.some((row) => row.split(' ').some((digits) => digits.length > size)) &&
        rows.every((row) => fieldsOf(row, size).every((field) => /^ *\d+$/.test(field))),
    );
    if (width === undefined) return block;
    return lines
      .map((line) => (line.length === length ? fieldsOf(line, width).join(' ') : line))
      .join('\n');
  });
}

/** Counted from the right, since the row may be indented. */
function fieldsOf(row: string, width: number): string[] {
  const count = Math.ceil(row.trimStart().length / width);
  const padded = row.trimStart().padStart(count * width);
  return Array.from({ length: count }, (_, index) =>
    padded.slice(index * width, (index + 1) * width),
  );
}
