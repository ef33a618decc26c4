import type { ReactNode } from 'react';
import { factText } from '../../model/facts.ts';

/** A number from the table of facts. */
export function Fact({ name }: { name: string }): ReactNode {
  return factText(name);
}
