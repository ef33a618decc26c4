import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  parseProgress,
  printProgress,
} from '../../../src/features/progress/model/progress-file.ts';

const text = readFileSync('tests/fixtures/progress-v1.json', 'utf8');
const read = (contents: string) => parseProgress(Buffer.from(contents));

describe('a progress file', () => {
  const { attempts } = read(text);

  it('reads back what it prints', () => {
    expect(attempts.size).toBe(4);
    const lessons = { euler: ['discover', 'fresh'] };
    expect(read(printProgress(attempts, { old: 'ünreadable' }, lessons))).toEqual({
      attempts,
      lessons,
      damaged: 0,
    });
  });

  it('keeps the attempts when the lessons’ progress is damaged', () => {
    const damaged = printProgress(attempts, {}).replace('"lessons":{}', '"lessons":{"euler":7}');
    expect(read(damaged)).toEqual({ attempts, lessons: {}, damaged: 1 });
  });

  it.each([
    ['CRLF and a byte-order mark', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    [
      'big-endian UTF-32',
      Buffer.from(Uint32Array.from(`\uFEFF${text}`, (sign) => sign.charCodeAt(0)).buffer).swap32(),
    ],
    ['indenting', Buffer.from(JSON.stringify(JSON.parse(text), null, 4))],
  ])('is the same with %s', (_, bytes) => {
    expect(parseProgress(bytes).attempts).toEqual(attempts);
  });

  it('loses only its damaged attempts', () => {
    const { attempts: kept, damaged } = read(
      text.replace('"square":11', '"square":99').replace('MIRROR', 'MIRAGE'),
    );
    expect([kept.size, damaged]).toEqual([2, 2]);
  });

  it.each([
    ['', 'it is empty'],
    [text.slice(0, 200), 'it is damaged'],
    ['[1, 2]', 'it is not Knightstep’s'],
    [text.replace('"version":1', '"version":2'), 'from a newer Knightstep'],
  ])('names what is wrong with bad file %#', (contents, cause) => {
    expect(() => read(contents)).toThrow(cause);
  });
});
