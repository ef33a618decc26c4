import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Board, squareName } from '../../core/board.ts';
import type { Sheet } from '../../methods/sheet.ts';
import { classes } from '../classes.ts';
import { pointsAt, usePointing } from '../pointing.ts';
import shared from '../shared.module.css';
import styles from './sheet-view.module.css';

export function SheetView({ board, sheet }: { board: Board; sheet: Sheet }): ReactNode {
  const lit = usePointing().pointed?.square;
  const scroller = useRef<HTMLDListElement>(null);
  const current = sheet.rows.findIndex((row) => row.current);

  useLayoutEffect(() => {
    const list = scroller.current;
    const row = list?.querySelector<HTMLElement>('[aria-current]');
    if (list && row) list.scrollTop = row.offsetTop + row.offsetHeight - list.clientHeight;
  }, [current]);

  return (
    <dl ref={scroller} className={classes(styles.sheet, shared.fill, shared.scrolls)} tabIndex={0}>
      {sheet.rows.map(({ label, ink, cells = [], text }, index) => (
        <div
          key={index}
          aria-current={index === current ? 'step' : undefined}
          data-short={label.length === 1 || cells.length === 0 || undefined}
        >
          <dt data-ink={ink}>{label}</dt>
          <dd>
            {text}
            {cells.map(({ square, text: written, tone = 'plain' }) => (
              <span
                key={square}
                className={classes(shared.mono, styles.cell)}
                data-ink={tone}
                data-lit={square === lit || undefined}
                {...pointsAt(square)}
              >
                {written ?? squareName(board, square)}
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
