import * as v from 'valibot';
import { Saved } from '../../../platform/storage/saved.ts';
import { say } from '../../../text/say.ts';

/** Longer text would crowd Practice's work out of storage, so it lasts only as long as the page. */
export const LONGEST_SAVED_TEXT = 200_000;

export const pastedText = new Saved('check', {
  what: say({ defaultMessage: 'The text to check' }),
  version: 1,
  schema: v.object({ text: v.string() }),
});
