import { type Board, type Square, squareName } from '../core/board.ts';
import { formatNumber } from '../text/words.ts';

export type Tone = 'plain' | 'candidate' | 'chosen' | 'failed';

/** A square named in a sentence, so that a view can colour it and link it to the board. */
export interface Mention {
  readonly square: Square;
  readonly tone: Tone;
}

export type Phrase = readonly (string | Mention)[];

export interface Narration {
  readonly title: string;
  readonly tone: Tone;
  readonly phrase: Phrase;
}

export function mention(square: Square, tone: Tone = 'plain'): Phrase {
  return [{ square, tone }];
}

/** A template tag that splices phrases and formats numbers. */
export function say(text: TemplateStringsArray, ...values: (string | number | Phrase)[]): Phrase {
  return text.flatMap((literal, index) => {
    const value = values.at(index) ?? [];
    if (typeof value === 'object') return [literal, ...value];
    return [literal, typeof value === 'number' ? formatNumber(value) : value];
  });
}

/** "a, b and c". */
export function series(phrases: readonly Phrase[]): Phrase {
  return phrases.flatMap((phrase, index) => {
    if (index === 0) return phrase;
    return [index === phrases.length - 1 ? ' and ' : ', ', ...phrase];
  });
}

export function mentionAll(squares: readonly Square[], tone: Tone = 'plain'): Phrase {
  return series(squares.map((square) => mention(square, tone)));
}

export function phraseText(board: Board, phrase: Phrase): string {
  return phrase
    .map((part) => (typeof part === 'string' ? part : squareName(board, part.square)))
    .join('');
}

export function narrationText(board: Board, { title, phrase }: Narration): string {
  return `${title}. ${phraseText(board, phrase)}`;
}
