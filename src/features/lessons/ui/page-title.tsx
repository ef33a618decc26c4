import { type ReactNode, useLayoutEffect, useRef } from 'react';
import styles from './page-title.module.css';

/** Where the reader was, for a return from the debugger or Practice. */
let left: { title: string; y: number } | null = null;

/** Marks a history entry that has been read, so that Back to it is told from a link to it. */
const READ = 'read';

function showCard(id: string): boolean {
  const card = document.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]`);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView();
  return card !== null;
}

interface Props {
  /** The id of a card to open the page at. */
  readonly card?: string;
  readonly children: string;
}

/** A page's heading. It takes the focus, so that a screen reader and Tab begin at the top. */
export function PageTitle({ card, children: title }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const place = left?.title === title && (!card || history.state === READ) ? left.y : null;
    if (!card || place !== null || !showCard(card)) {
      heading.current?.focus({ preventScroll: true });
      scrollTo(0, place ?? 0);
    }
    if (card) history.replaceState(READ, '');
    left = { title, y: scrollY };
    // By the time that the address changes, the browser may have scrolled.
    const onClick = (event: MouseEvent): void => {
      left = { title, y: scrollY };
      // A link to the present address would do nothing.
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      if (card && link?.href === location.href) showCard(card);
    };
    addEventListener('click', onClick, true);
    return () => removeEventListener('click', onClick, true);
  }, [title, card]);
  return (
    <h1 ref={heading} className={styles.title} tabIndex={-1}>
      {title}
    </h1>
  );
}
