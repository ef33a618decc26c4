import type { ReactNode } from 'react';
import { ROUTES } from '../../../platform/address/routes.ts';
import type { ExperimentProps } from './experiments/experiment-frame.tsx';
import type { Fields } from './settings.tsx';

/** What the page knows of an experiment. */
export interface ExperimentPage {
  readonly title: string;
  readonly purpose: string;
  /** Its fields in the address. */
  readonly fields: readonly (typeof ROUTES.lab.texts)[number][];
  /** Throws an InputError if the fields ask for something that cannot be run. */
  check(fields: Fields): void;
  /** The fields after an edit, without those that it has made idle. */
  edited?(fields: Fields, change: Fields): Fields;
  form(fields: Fields): ReactNode;
  /** Throws an InputError if the fields do not say how to show the results. */
  results(fields: Fields, props: ExperimentProps): ReactNode;
}

/** The fields under the names that a request gives them. */
export function requestOf({ 'max-steps': maxSteps, ...fields }: Fields): Fields {
  return { ...fields, maxSteps };
}
