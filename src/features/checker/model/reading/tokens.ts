import { fileIndex } from '../../../../core/board.ts';

/**
 * A `square`'s value is its rank. A `letter`'s is its place in the alphabet. A `blank` is a sign for
 * an unvisited square, and a `marker` a word for the first or last; like a `word`, each has a value
 * that is the same wherever its text is.
 */
export const KIND = { number: 0, square: 1, letter: 2, blank: 3, marker: 4, word: 5 } as const;

/** The pieces of a text, as columns, since there may be ten million. Punctuation is left between them. */
export interface Tokens {
  readonly text: string;
  readonly count: number;
  readonly kind: Uint8Array;
  readonly value: Int32Array;
  /** A square's file, from 0. For a word, the token where it last stood, or −1. */
  readonly link: Int32Array;
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** Counted from 1. */
  readonly line: Int32Array;
}

const ALPHANUMERIC = String.raw`A-Za-zÀ-ɏ\d`;
const SIGNS = String.raw`\-._*#?~`;
const TOKEN = new RegExp(
  [
    String.raw`(\n)`,
    // A hyphen is a minus unless it joins two things, or stands on both sides as in -1-.
    String.raw`((?:(?<![${ALPHANUMERIC})\]}\-])-(?!\d+-))?\d+(?:\.\d+(?:[eE][+\-]?\d+)?|[eE][+\-]\d+)?)(?:st|nd|rd|th|L)?(?![${ALPHANUMERIC}])`,
    String.raw`([${ALPHANUMERIC}]+|[^\P{L}${ALPHANUMERIC}]+|[♘♞@](?![${ALPHANUMERIC}]))`,
    String.raw`(?<![${ALPHANUMERIC}${SIGNS})<+=])[${SIGNS}]{1,5}(?![${ALPHANUMERIC}${SIGNS}>+=])`,
  ].join('|'),
  'gu',
);
/** The first letter may name the piece: Knight, Springer, Cavalier, Paard. */
const SQUARE = /^(?:[NKSCP]x?(?=[a-z]\d))?([a-z]{1,4}|[A-Z]{1,4})(\d{1,7})$/;
const NUMBERED_WORD = /^(?:move|step|row|col|int|utf|tour)$/i;
const BLANK_WORD = /^(?:x{1,3}|none|null|nil|nan|na|undefined|nothing|false)$/i;
const MARKER_WORD = /^(?:start|begin|end|finish|last|kn|kt|[♘♞@])$/i;
const LARGEST = 2 ** 30;

export function tokenise(text: string): Tokens {
  // A token has at least one character. Pages that are never written cost nothing.
  const column = (): Int32Array => new Int32Array(text.length);
  const [value, link, start, end, line] = [column(), column(), column(), column(), column()];
  const kind = new Uint8Array(text.length);
  const lastPlaces = new Map<string, number>();
  const hasLongFiles = /\bzz\d/i.test(text);
  let [count, lineNumber] = [0, 1];

  const add = (what: number, number: number, from: number, length: number, other = -1): void => {
    kind[count] = what;
    value[count] = number;
    link[count] = other;
    start[count] = from;
    end[count] = from + length;
    line[count++] = lineNumber;
  };
  const addNamed = (what: number, name: string, from: number, length: number): void => {
    const last = lastPlaces.get(name) ?? -1;
    lastPlaces.set(name, count);
    add(what, last < 0 ? count : value[last], from, length, last);
  };
  const addSquare = (file: string, rank: string, from: number, length: number): void =>
    add(KIND.square, Number(rank), from, length, fileIndex(file.toLowerCase()));
  const addWord = (word: string, from: number): void => {
    const { length } = word;
    const square = SQUARE.exec(word);
    if (square && (hasLongFiles || !NUMBERED_WORD.test(square[1]))) {
      addSquare(square[1], square[2], from, length);
    } else if (/^\d{1,2}[a-hA-H]$/.test(word)) {
      addSquare(word.slice(-1), word.slice(0, -1), from, length);
    } else if (/^[a-z]\d\d?[a-z]\d/i.test(word) && !/[^a-z\d]|[a-z]{2}|\d{3}|\D$/i.test(word)) {
      for (const part of word.matchAll(/(\D)(\d+)/g)) {
        addSquare(part[1], part[2], from + part.index, part[0].length);
      }
    } else if (BLANK_WORD.test(word)) {
      addNamed(KIND.blank, word, from, length);
    } else if (/^[a-z]$/i.test(word)) {
      add(KIND.letter, fileIndex(word.toLowerCase()), from, length);
    } else {
      const name = word.replaceAll(/\d/g, '').toLowerCase();
      addNamed(MARKER_WORD.test(word) ? KIND.marker : KIND.word, name, from, length);
    }
  };

  for (const match of text.matchAll(TOKEN)) {
    const { 0: whole, 1: newline, 2: digits, 3: word, index } = match;
    if (newline) lineNumber++;
    else if (word) addWord(word, index);
    else if (!digits) addNamed(KIND.blank, whole, index, whole.length);
    else if (!Number.isInteger(Number(digits))) addNamed(KIND.word, '0.5', index, whole.length);
    else
      add(KIND.number, Math.max(-LARGEST, Math.min(Number(digits), LARGEST)), index, whole.length);
  }
  return { text, count, kind, value, link, start, end, line };
}

/** The punctuation between a token and the one before. Either may be just past the text's end. */
export function gapBefore({ text, count, start, end }: Tokens, token: number): string {
  return text.slice(token > 0 ? end[token - 1] : 0, token < count ? start[token] : text.length);
}

export function isWord({ kind }: Tokens, token: number): boolean {
  return kind[token] === KIND.word || kind[token] === KIND.marker;
}

/** Marks each word that stands again close by, and so is part of a pattern rather than a title. */
export function recurringWords(
  tokens: Tokens,
  areClose: (earlier: number, later: number) => boolean,
): Uint8Array {
  const recurs = new Uint8Array(tokens.count);
  for (let token = 0; token < tokens.count; token++) {
    const earlier = tokens.link[token];
    if (isWord(tokens, token) && earlier >= 0 && areClose(earlier, token)) {
      recurs[earlier] = recurs[token] = 1;
    }
  }
  return recurs;
}
