import { Children, type FunctionComponent, isValidElement, type ReactNode } from 'react';

export interface CaseProps {
  readonly say: string;
  readonly problem: string;
}

/** One of the problems that a Trials or a Race compares. Its parent draws it. */
export const Case: FunctionComponent<CaseProps> = () => null;

export function casesIn(children: ReactNode): CaseProps[] {
  return Children.toArray(children)
    .filter((child) => isValidElement<CaseProps>(child))
    .map(({ props }) => props);
}
