import { analyse } from 'chardet';

// Browsers and Node both have it, but the library's types are built with neither's declarations.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const MARKS: readonly (readonly [bytes: readonly number[], encoding: string])[] = [
  [[0xff, 0xfe, 0, 0], 'utf-32le'],
  [[0, 0, 0xfe, 0xff], 'utf-32be'],
  [[0xff, 0xfe], 'utf-16le'],
  [[0xfe, 0xff], 'utf-16be'],
];
const SAMPLE_BYTES = 1 << 14;
/** The uprights and crossbars of a box, as a DOS or Windows console draws them. */
const CONSOLE_BOX = /[\xb3\xba] *\d+ *[\xb3\xba] *\d+ *[\xb3\xba]|[\xc4\xcd]{8}/;

/** A file's text, in whatever encoding it was saved. A binary file comes out as control characters. */
export function decodeText(bytes: Uint8Array): string {
  const marked = MARKS.find(([mark]) => mark.every((byte, index) => bytes[index] === byte));
  const wide = marked?.[1] ?? unmarkedUtf16(bytes.subarray(0, SAMPLE_BYTES));
  if (wide?.startsWith('utf-32')) return decodeUtf32(bytes, wide === 'utf-32le');
  if (wide) return new TextDecoder(wide).decode(bytes);
  return decodeStrictly(bytes, 'utf-8') ?? decodeLegacy(bytes);
}

/** Digits and spaces in UTF-16 leave every second byte zero. */
function unmarkedUtf16(sample: Uint8Array): string | null {
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  const [most, few] = [sample.length / 4, sample.length / 20];
  if (zeros[1] > most && zeros[0] < few) return 'utf-16le';
  return zeros[0] > most && zeros[1] < few ? 'utf-16be' : null;
}

/** TextDecoder does not know this one. */
function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: Math.floor(bytes.length / 4) - 1 }, (_, index) => {
    const code = view.getUint32(4 * (index + 1), littleEndian);
    return code <= 0x10_ffff ? String.fromCodePoint(code) : '\0';
  }).join('');
}

function decodeLegacy(bytes: Uint8Array): string {
  const western = new TextDecoder('windows-1252').decode(bytes);
  // Code page 866 draws boxes with the same bytes as 437 and 850, which TextDecoder lacks.
  if (CONSOLE_BOX.test(western)) return new TextDecoder('ibm866').decode(bytes);
  // Rows of digits would drown the few words that show the language.
  const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - 100);
  const words = bytes.subarray(from, from + SAMPLE_BYTES).filter((byte) => byte > 57 || byte < 48);
  for (const { name } of analyse(words)) {
    const text = name.startsWith('UTF') ? null : decodeStrictly(bytes, name);
    if (text !== null && digitCount(text) === digitCount(western)) return text;
  }
  return western;
}

function digitCount(text: string): number {
  return text.replaceAll(/\D+/g, '').length;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
