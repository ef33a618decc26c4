import type { ReactNode } from 'react';
import styles from './empty.module.css';

/** What a panel says when it has nothing to show. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.empty}>{children}</p>;
}
