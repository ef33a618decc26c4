import { type ReactNode, useLayoutEffect, useRef } from 'react';
import styles from './page-title.module.css';

/** Where the reader was, for a return from the debugger or Practice. */
let left: { title: string; y: number } | null = null;

/** A page's heading. It takes the focus, so that a screen reader and Tab begin at the top. */
export function PageTitle({ children: title }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, left?.title === title ? left.y : 0);
    const note = (): void => void (left = { title, y: scrollY });
    note();
    // By the time that the address changes, the browser may have scrolled.
    addEventListener('click', note, true);
    return () => removeEventListener('click', note, true);
  }, [title]);
  return (
    <h1 ref={heading} className={styles.title} tabIndex={-1}>
      {title}
    </h1>
  );
}
