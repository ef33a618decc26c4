export interface CodeLine {
  readonly text: string;
  /** Names the line for `Moment.line` and for breakpoints. Null if no step rests on it. */
  readonly id: string | null;
}

export interface Listing {
  readonly language: 'pseudo' | 'python' | 'cpp';
  /** Empty if the method has no program in this language. */
  readonly lines: readonly CodeLine[];
  /** The problem's settings that this program leaves out. */
  readonly notShown: readonly string[];
}

/** Splits source into lines. `@id` at the end names a line, and a line holding only `-` is dropped. */
export function codeLines(source: string): CodeLine[] {
  return source
    .trim()
    .split('\n')
    .filter((line) => line.trim() !== '-')
    .map((line) => {
      const named = /^(.*?) +@(\w+)$/.exec(line);
      return named ? { text: named[1], id: named[2] } : { text: line, id: null };
    });
}

/** A line of pseudo-code: how far it is indented, its words, and its id if a step rests on it. */
export type PseudoLine = readonly [depth: number, text: string, id?: string];

/** Lines that are `false` do not apply to the problem, and are left out. */
export function pseudoListing(lines: readonly (PseudoLine | false)[]): Listing {
  return {
    language: 'pseudo',
    lines: lines
      .filter((line) => line !== false)
      .map(([depth, text, id]) => ({ text: '  '.repeat(depth) + text, id: id ?? null })),
    notShown: [],
  };
}

/** For use in `codeLines`: these lines, or none. */
export function only(condition: boolean, lines: string): string {
  return condition ? lines : '-';
}

export function listingText({ lines }: Listing): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}
