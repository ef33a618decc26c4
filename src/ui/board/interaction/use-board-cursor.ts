import {
  type DOMAttributes,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useState,
} from 'react';
import type { Board, Square } from '../../../core/board.ts';
import { squareBeside } from '../../../formats/geometry.ts';
import { ARROWS, useKeyDown } from '../../actions/use-key-down.ts';

/** When the arrow keys move the board's cursor: once it has the focus, from anywhere, or never. */
export type ArrowUse = 'focus' | 'page' | 'none';

interface Options {
  readonly viewport: RefObject<HTMLElement | null>;
  readonly board: Board;
  readonly arrows: ArrowUse;
  /** Where the cursor starts, and where it goes when that changes. */
  readonly home: Square;
  readonly onMove: (square: Square) => void;
  readonly onPick: (square: Square) => void;
  readonly onCursor?: (square: Square | null) => void;
}

/** The keyboard's square, if the board has the focus, and the handlers that move it. */
export function useBoardCursor(options: Options): [Square | null, DOMAttributes<HTMLElement>] {
  const { viewport, board, arrows, home, onMove, onPick } = options;
  const [state, setState] = useState<{ square: Square; home: Square } | null>(null);
  if (state && state.home !== home) setState({ square: home, home });
  const cursor = state && arrows !== 'none' ? state.square : null;
  const report = useEffectEvent((square: Square | null) => options.onCursor?.(square));
  useLayoutEffect(() => report(cursor), [cursor]);
  const moveTo = (square: Square): void => {
    setState({ square, home });
    onMove(square);
  };
  const step = (key: string): void => {
    const from = cursor ?? home;
    moveTo(squareBeside(board, from, ARROWS[key]) ?? from);
  };

  useKeyDown((event) => {
    if (arrows !== 'page' || !(event.key in ARROWS)) return;
    event.preventDefault();
    viewport.current?.focus();
    step(event.key);
  });

  const handlers: DOMAttributes<HTMLElement> = {
    onFocus(event) {
      event.stopPropagation();
      moveTo(home);
    },
    onBlur: () => setState(null),
    onKeyDown(event) {
      if (arrows === 'none' || event.altKey || event.metaKey) return;
      if (event.key in ARROWS) step(event.key);
      else if (event.key === 'Enter' || event.key === ' ') onPick(cursor ?? home);
      else return;
      event.preventDefault();
    },
  };
  return [cursor, handlers];
}
