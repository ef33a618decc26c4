import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  parseProgress,
  printProgress,
  type Progress,
} from '../../../src/features/progress/model/progress-file.ts';
import { parseAssignment } from '../../../src/features/classroom/model/assignment/assignment.ts';
import { homeworkKey } from '../../../src/features/classroom/model/index.ts';
import type { Attempt } from '../../../src/features/progress/model/work.ts';

const text = readFileSync('tests/fixtures/progress-v1.json', 'utf8');
const read = (contents: string) => parseProgress(Buffer.from(contents));

describe('a progress file', () => {
  const { inUse } = read(text);
  const homework: Attempt = {
    kind: 'homework',
    key: homeworkKey({
      assignment: parseAssignment({ title: 'Тиждень 3 & co' }),
      name: 'José Núñez',
    }),
    events: [{ type: 'SQUARE', square: 35 }],
  };
  const full: Progress = {
    inUse: [...inUse, homework],
    spares: [{ ...homework, events: [{ type: 'HINT' }], from: 'browser' }],
    lessons: { euler: ['discover', 'fresh'] },
  };
  const printed = printProgress(full, { old: 'ünreadable' });

  it('of the first release opens whole', () => {
    const attempts = Object.fromEntries(inUse.map(({ key, events }) => [key, { events }]));
    expect(attempts).toEqual(JSON.parse(text).attempts);
    expect(read(text)).toEqual({ inUse, spares: [], lessons: {}, damaged: 0 });
  });

  it('reads back what it prints, and keeps homework out of Practice’s attempts', () => {
    expect(read(printed)).toEqual({ ...full, damaged: 0 });
    expect(JSON.parse(printed)).toMatchObject({ version: 1 });
    expect(JSON.parse(printed).attempts).toEqual(JSON.parse(text).attempts);
  });

  it.each([
    [{ lessons: { euler: 7 } }, { lessons: {} }],
    [{ spares: 7 }, { spares: [] }],
    [{ spares: [{ ...full.spares[0], key: 'board=99' }] }, { spares: [] }],
    [{ homework: 'lost' }, { inUse }],
    [{ homework: { 'board=6x6': { events: [] } } }, { inUse }],
    [{ homework: { 'board=5x5&name=A': homework } }, { inUse }],
  ])('with %j keeps all the rest', (damage, lost) => {
    expect(read(JSON.stringify({ ...JSON.parse(printed), ...damage }))).toEqual({
      ...full,
      ...lost,
      damaged: 1,
    });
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
    expect(parseProgress(bytes).inUse).toEqual(inUse);
  });

  it('loses only its damaged attempts', () => {
    const { inUse: kept, damaged } = read(
      text.replace('"square":11', '"square":99').replace('MIRROR', 'MIRAGE'),
    );
    expect([kept.length, damaged]).toEqual([2, 2]);
  });

  it.each([
    ['', 'This file is empty'],
    [text.slice(0, 200), 'This file is damaged'],
    ['[1, 2]', 'This is not a progress file'],
    [readFileSync('tests/fixtures/result-v1.json', 'utf8'), 'Continue from a result file'],
    [text.padEnd(20_000_001), 'limit of 20 MB'],
    [text.replace('"version":1', '"version":2'), 'from a newer Knightstep'],
  ])('names what is wrong with bad file %#', (contents, cause) => {
    expect(() => read(contents)).toThrow(cause);
  });
});
