import type { ReactNode } from 'react';

/** A name, title or file name: never translated, and in its own direction of writing. */
export function UserText({ children }: { children: string }): ReactNode {
  return <bdi translate="no">{children}</bdi>;
}
