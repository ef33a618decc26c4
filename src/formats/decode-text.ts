import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * A file's text: UTF-16 if it has that mark, and otherwise UTF-8. In any other encoding the ASCII
 * survives, perhaps with NULs between its characters, and what is unknown becomes U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** UTF-32, and UTF-16 with no mark, pad their digits and letters with NULs. */
export function withoutNuls(text: string): string {
  return text.replaceAll('\0', '');
}
