import { parseCheckOptions, printCheckOptions } from '../model/options.ts';
import type { ReadOptions } from '../model/reading/reading.ts';
import { splitAddress } from '../../../platform/address/address-bar.ts';
import { fieldReader } from '../../../platform/address/field-reader.ts';

const KNOWN_FIELDS: ReadonlySet<string> = new Set(['board', 'layout', 'numbered-from']);

export function readCheckAddress(hash: string): { options: ReadOptions; errors: string[] } {
  const { read, errors } = fieldReader(splitAddress(hash).fields, KNOWN_FIELDS);
  const options = {
    ...read('board', (board) => parseCheckOptions({ board }), {}),
    ...read('layout', (layout) => parseCheckOptions({ layout }), {}),
    ...read('numbered-from', (numberedFrom) => parseCheckOptions({ numberedFrom }), {}),
  };
  return { options, errors };
}

export function checkAddress(options: ReadOptions): string {
  const query = String(new URLSearchParams(printCheckOptions(options)));
  return query === '' ? '#/check' : `#/check?${query}`;
}
