import type { ReactNode } from 'react';

/** Words for a screen reader alone. */
export function VisuallyHidden({ children }: { children: ReactNode }): ReactNode {
  return <span className="visually-hidden">{children}</span>;
}
