import type { ReactNode } from 'react';
import shared from '../shared.module.css';

/** Words for a screen reader alone. */
export function VisuallyHidden({ children }: { children: ReactNode }): ReactNode {
  return <span className={shared.visuallyHidden}>{children}</span>;
}
