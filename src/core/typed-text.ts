import { message } from '../text/say.ts';
import { InputError } from './input-error.ts';

const LONGEST_TEXT = 80;

/** On one line, and without the controls that would turn the text around it backwards. */
function tidied(field: 'title' | 'name', typed: string): string {
  const text = typed
    .replaceAll(/[\p{Bidi_Control}\p{Cs}]/gu, '')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC')
    .trim();
  if (text.length <= LONGEST_TEXT) return text;
  throw new InputError(
    field,
    message(
      {
        defaultMessage:
          '{field, select, title {The title} other {The name}} is too long. The limit is {limit, number} characters.',
      },
      { field, limit: LONGEST_TEXT },
    ),
  );
}

export function parseTitle(typed: string): string {
  return tidied('title', typed);
}

export function parseName(typed: string): string {
  const name = tidied('name', typed);
  if (/[\p{L}\p{N}]/u.test(nameKey(name))) return name;
  throw new InputError(
    'name',
    message({
      defaultMessage:
        'A name needs at least one letter or digit. Type your name or your student number.',
    }),
  );
}

/**
 * Equal for one name in any case and spacing, and however a keyboard encodes its accents,
 * apostrophes and hyphens. Variants are drawn from it, so it must never change.
 */
export function nameKey(name: string): string {
  return (
    name
      .replaceAll(/[‘’ʼ`´]/g, "'")
      .normalize('NFKD')
      .replaceAll(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
      .replaceAll(/\p{Pd}/gu, '-')
      .toLowerCase()
      .toUpperCase()
      // Turkish adds a dot to a capital I, and Greek drops the accent from capitals.
      .replaceAll(/(?<=I)\u0307|(?<=\p{Script=Greek}\u0308?)\u0301/gu, '')
      .normalize('NFC')
  );
}

/** The text's words, as a name that any file system takes: 255 bytes, of which a letter may need four. */
export function fileStem(text: string): string {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join('-')).slice(0, 56).join('');
}

/** 32-bit FNV-1a of the text's UTF-8. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
