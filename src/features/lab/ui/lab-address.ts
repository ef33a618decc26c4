import { parseChoice } from '../../../core/fields.ts';
import { ignoredField, linkTo, orReport } from '../../../platform/address/address.ts';
import { pageAddress } from '../../../platform/address/page-address.ts';
import { EXPERIMENT_NAMES, type ExperimentName, EXPERIMENTS } from './experiments.ts';
import type { Fields } from './settings.tsx';

export interface LabView {
  readonly experiment: ExperimentName;
  /** As they were typed, so that a bad one can be corrected in its place. */
  readonly fields: Fields;
}

export const LAB_ADDRESS = pageAddress('lab', {
  viewOf({ texts: { experiment: named = 'survey', ...texts }, errors }): LabView {
    const experiment = orReport(
      errors,
      () => parseChoice('experiment', named, EXPERIMENT_NAMES),
      'survey',
    );
    const isOwn = (name: string): boolean =>
      EXPERIMENTS[experiment].fields.some((own) => own === name);
    const stray = Object.keys(texts).find((name) => !isOwn(name));
    if (stray) errors.push(ignoredField(stray));
    return {
      experiment,
      fields: Object.fromEntries(Object.entries(texts).filter(([name]) => isOwn(name))),
    };
  },
  link: ({ experiment, fields }) => linkTo('lab', { experiment, ...fields }),
});
