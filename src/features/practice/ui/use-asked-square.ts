import { useState } from 'react';
import type { Square } from '../../../core/board.ts';
import type { Narration } from '../../../methods/narration.ts';
import { cursorAstrayText } from '../model/warm-up-text.ts';
import type { Send } from './practice-actions.ts';

interface AskedSquare {
  readonly board: { readonly home?: Square; readonly onCursor: (square: Square | null) => void };
  /** What to say while the cursor is on a square that takes no number. Typing one must then do nothing. */
  readonly astray: Narration | null;
}

/**
 * Keeps the keyboard's cursor and the question on the same square, so that a typed number is scored
 * where the student is looking. `waiting` are the squares that need a number, the asked one first.
 */
export function useAskedSquare(waiting: readonly Square[], send: Send): AskedSquare {
  const [cursor, setCursor] = useState<Square | null>(null);
  const asked = waiting.at(0);
  const onCursor = (square: Square | null): void => {
    setCursor(square);
    if (square !== null && square !== asked && waiting.includes(square))
      send({ type: 'SQUARE', square });
  };
  const isAstray = asked !== undefined && cursor !== null && !waiting.includes(cursor);
  return {
    board: { home: asked, onCursor },
    astray: isAstray ? cursorAstrayText(cursor, asked) : null,
  };
}
