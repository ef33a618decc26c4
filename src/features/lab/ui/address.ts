import { parseChoice } from '../../../core/fields.ts';
import { splitAddress } from '../../../platform/address/address-bar.ts';
import { fieldReader } from '../../../platform/address/field-reader.ts';
import { EXPERIMENT_NAMES, type ExperimentName, EXPERIMENTS } from './experiments.ts';
import type { Fields } from './settings.tsx';

export interface LabView {
  readonly experiment: ExperimentName;
  /** As they were typed, so that a bad one can be corrected in its place. */
  readonly fields: Fields;
}

export function readLabAddress(hash: string): { view: LabView; errors: string[] } {
  const { fields } = splitAddress(hash);
  const named = fieldReader(fields, new Set(Object.keys(fields)));
  const experiment = named.read(
    'experiment',
    (text) => parseChoice('experiment', text, EXPERIMENT_NAMES),
    'survey',
  );
  const known = EXPERIMENTS[experiment].fields;
  const { errors } = fieldReader(fields, new Set(['experiment', ...known]));
  const own = Object.entries(fields).filter(([field]) => known.includes(field));
  return {
    view: { experiment, fields: Object.fromEntries(own) },
    errors: [...named.errors, ...errors],
  };
}

export function labAddress({ experiment, fields }: LabView): string {
  const given = Object.entries(fields).flatMap(([field, text]) =>
    text === undefined ? [] : [[field, text]],
  );
  const query = String(new URLSearchParams([['experiment', experiment], ...given]));
  return `#/lab?${query.replaceAll('%2C', ',').replaceAll('%3A', ':')}`;
}
