import { type ReactNode, useId } from 'react';
import { say } from '../../../../text/say.ts';
import styles from './textbooks.module.css';

/** Claims that the reader may meet elsewhere, kept out of the lesson's main line. */
export function Textbooks({ children }: { children: ReactNode }): ReactNode {
  const title = useId();
  return (
    <div className={styles.textbooks} role="note" aria-labelledby={title}>
      <b id={title}>{say({ defaultMessage: 'What some textbooks say' })}</b>
      {children}
    </div>
  );
}
