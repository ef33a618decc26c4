import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hashText, nameKey, parseName } from '../../../src/core/typed-text.ts';
import {
  parseResult,
  printResult,
  resultFileName,
} from '../../../src/features/classroom/model/assignment/result-file.ts';
import { markResult } from '../../../src/features/classroom/model/assignment/gradebook.ts';
import { finish } from '../../../src/core/run.ts';
import { variantsOf } from '../../../src/features/classroom/model/assignment/variants.ts';

const saved = readFileSync('tests/fixtures/result-v1.json', 'utf8');
const read = (contents: string | Buffer) => parseResult(Buffer.from(contents));
const unescaped = JSON.stringify(JSON.parse(saved), null, '\t');

test('a version 1 file reads, marks and is written again exactly as it was', () => {
  const result = read(saved);
  expect(result.name).toBe('José Núñez');
  const { score, answered, card } = markResult(finish(variantsOf(result.assignment)), result);
  expect([score, answered]).toEqual([7, 9]);
  expect(card.flatMap(({ slips }) => slips.map(({ kind }) => kind))).toEqual(['countedOwnSquare']);
  expect(card.filter(({ first }) => first === 'revealed')).toHaveLength(1);
  expect(printResult(result)).toBe(saved);
  expect(saved).toMatch(/^([ -~]{0,72}\n)+$/);
});

test.each([
  ['Windows line ends and a byte-order mark', `\uFEFF${saved.replaceAll('\n', '\r\n')}`],
  ['its accents written out', unescaped],
  ['UTF-16', Buffer.from(`\uFEFF${unescaped}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${unescaped}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(saved, 'utf16le')],
  ['UTF-32', Buffer.from(Uint32Array.from(`\uFEFF${saved}`, (sign) => sign.charCodeAt(0)).buffer)],
  ['Windows’ own encoding', Buffer.from(`Grüße\n${saved.replaceAll('  ', '\u00A0 ')}`, 'latin1')],
  ['decomposed accents', unescaped.normalize('NFD')],
  ['a message around it', `Dear teacher,\n${saved.replaceAll(/^/gm, '> ')}\nSent from a phone`],
  ['hard spaces', saved.replaceAll('  ', '\u00A0 ')],
  ['broken lines', JSON.stringify(JSON.parse(saved)).replaceAll(/.{70}/g, '$&\r\n')],
  ['its keys reordered', saved.replaceAll(/\{("type":"\w+"),(.*)\}/g, '{$2,$1}')],
  ['a score added', saved.replace('{', '{"score": 100,')],
])('reads the same with %s', (_, contents) => {
  expect(read(contents)).toEqual(read(saved));
});

test.each([
  ['', 'This file is empty'],
  [saved.slice(0, 400), 'damaged or cut short'],
  [saved.replace('"HINT"', '"WIN"'), 'damaged'],
  [saved.replace('{"type":"HINT"},', ''), 'changed after it was saved'],
  [saved.replace('Jos', 'Jes'), 'changed after it was saved'],
  [saved.replace('"hints": "1"', '"hints": "0"'), 'changed after it was saved'],
  [saved.replace('"6x6"', '"600x600"'), 'changed after it was saved'],
  [saved.replace('"version": 1', '"version": 2'), 'newer Knightstep'],
  [readFileSync('tests/fixtures/progress-v1.json', 'utf8'), 'a progress file from Practice'],
  [Buffer.from(unescaped, 'latin1'), 'an encoding that spoils some of its letters'],
  ['PK\u0003\u0004', 'zip archive'],
  ['[1, 2]', 'not a result file'],
  [saved.padEnd(1_000_001), 'limit of 1 MB'],
])('refuses bad file %#, with the cause', (contents, cause) => {
  expect(() => read(contents)).toThrow(cause);
});

describe('names', () => {
  test.each([
    ['Ada Lovelace', '  ada\u00A0LOVE lace\t'],
    ['José', 'JOSE\u0301'],
    ['Strauß', 'STRAUSS'],
    ['İrem Işık', 'irem IŞIK'],
    ['Γιώργος Νίκας', 'ΓΙΩΡΓΟΣΝΙΚΑΣ'],
    ['O’Neill-Smith', "o'neill–smith"],
    ['山田 太郎', '山田\u3000太郎'],
    ['Ken', 'Ｋｅｎ'],
    ['علی\u200Cرضا', 'علی رضا'],
  ])('%s is %s', (one, other) => {
    expect(nameKey(one)).toBe(nameKey(other));
  });

  test('accents tell names apart', () => {
    expect(new Set(['Hà', 'Hạ', 'Ha'].map(nameKey)).size).toBe(3);
  });

  test('a name is one tidy line with a letter in it', () => {
    expect(parseName(' Ada\n\u202EKing ')).toBe('Ada King');
    expect(() => parseName(' \u200B?')).toThrow('at least one letter or digit');
    expect(() => parseName('a'.repeat(81))).toThrow('limit is 80');
  });

  test('a name makes a plain file name', () => {
    expect(resultFileName({ ...read(saved), name: '../王 <b>' })).toBe('王-b-Homework-3.json');
  });

  test('the hash is FNV-1a', () => {
    expect(['', 'a', 'foobar'].map(hashText)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  });
});
