import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/core/limits.ts';
import { parseSquares } from '../../../src/core/fields.ts';
import { TOUR_FORMATS, tourText } from '../../../src/formats/tour-text.ts';
import { check, solve } from '../../../src/index.ts';
import { LISTS, MATRICES, SURROUNDINGS, walked } from '../../support/printouts.ts';

const OPEN = solve({ board: 8 }).path;
const CLOSED = solve({ board: 6, closed: true }).path;
const WIDE = solve({ board: '7x5' }).path;
const swapped = (path: string[], a: number, b: number) => path.with(a, path[b]).with(b, path[a]);

const CASES = [
  [walked(8, 8, OPEN), 'open 8×8 64 null'],
  [walked(6, 6, CLOSED), 'closed 6×6 36 null'],
  [walked(7, 5, WIDE), 'open 7×5 35 null'],
  [walked(4, 3, solve({ board: '4x3' }).path), 'open 4×3 12 null'],
  [walked(8, 8, OPEN.slice(0, 41)), 'partial 8×8 41 null'],
  [walked(8, 8, swapped(OPEN, 19, 40)), 'invalid 8×8 64 20'],
  [walked(6, 6, swapped(CLOSED, 1, 10)), 'invalid 6×6 36 2'],
] as const;

const verdicts = (...input: Parameters<typeof check>) =>
  check(...input).map(
    ({ verdict, cols, rows, visited, firstBadMove }) =>
      `${verdict} ${cols}×${rows} ${visited} ${firstBadMove}`,
  );
const matrix = (path: string[], cols = 8, rows = cols) => MATRICES.spaces(walked(cols, rows, path));

describe('layouts', () => {
  it.each(Object.entries({ ...MATRICES, ...LISTS }))('reads %s', (_, print) => {
    const misread = Object.entries(SURROUNDINGS).flatMap(([around, surround]) =>
      CASES.flatMap(([walk, expected]) => {
        const found = verdicts(surround(print(walk))).join(' + ');
        return found === expected ? [] : [`with ${around}, ${expected}: ${found}`];
      }),
    );
    expect(misread).toEqual([]);
  });

  it('says how it read the text', () => {
    const readAs = (text: string) => check(text)[0].readAs;
    const [[walk]] = CASES;
    expect(readAs(MATRICES.dots(walk))).toBe('8×8 matrix, numbered from 0');
    expect(readAs(LISTS.fractions(walk))).toBe(
      'list of column/row fractions, counted from 1, on 8×8',
    );
    expect(readAs(LISTS['indices from 1'](walk))).toBe(
      'list of square numbers, counted from 1, on 8×8',
    );
  });

  it('lets a closed list repeat its start, and no other', () => {
    for (const print of [LISTS.squares, LISTS['one square a line'], LISTS.tuples, LISTS.indices]) {
      expect(verdicts(print(walked(6, 6, [...CLOSED, CLOSED[0]])))).toEqual(['closed 6×6 36 null']);
      expect(verdicts(print(walked(8, 8, [...OPEN, OPEN[0]])))).toEqual(['invalid 8×8 64 65']);
      expect(verdicts(print(walked(8, 8, OPEN.with(30, OPEN[28]))))).toEqual(['invalid 8×8 63 31']);
    }
  });

  it('finds each of several boards, however they are parted', () => {
    const some = [CASES[0], CASES[4], CASES[5], CASES[1]];
    for (const print of [
      MATRICES.spaces,
      MATRICES.Python,
      MATRICES['CSV with empty cells'],
      LISTS.squares,
      LISTS.tuples,
      LISTS['bare pairs'],
      LISTS.indices,
    ]) {
      for (const between of ['\n', '\n\n', '\nSolution 2:\n']) {
        if (print === LISTS['bare pairs'] && between === '\n') continue;
        expect
          .soft(verdicts(some.map(([walk]) => print(walk)).join(between)), print.name + between)
          .toEqual(some.map(([, expected]) => expected));
      }
    }
  });

  it('parts boards that stand side by side', () => {
    const abreast = (...boards: string[]) =>
      boards[0]
        .split('\n')
        .map((_, row) => boards.map((board) => board.split('\n')[row]).join('   |'))
        .join('\n');
    const three = [CASES[0], CASES[4], CASES[5]];
    const text = abreast(...three.map(([walk]) => MATRICES.spaces(walk)));
    expect(verdicts(text)).toEqual(three.map(([, expected]) => expected));
    expect(check(text)[1].readAs).toContain('board 2 of 3 side by side');
    expect(verdicts(text, { board: '24x8' })).toEqual([expect.stringMatching(/^invalid 24×8/)]);
    expect(verdicts(abreast(matrix([]), matrix(OPEN)))).toEqual([CASES[0][1]]);
    const wide = swapped(solve({ board: '16x8' }).path, 19, 40);
    expect(verdicts(matrix(wide, 16, 8).replace(' 70', '  1'))).toEqual(['invalid 16×8 128 20']);
  });

  it('keeps a size, an echoed start and unused entries out of a list', () => {
    for (const [walk, expected] of [CASES[0], CASES[1], CASES[4], CASES[5]]) {
      const { cols, rows, points } = walk;
      const pairs = points.map(([x, y]) => `${y} ${x}`);
      const indices = points.map(([x, y]) => y * cols + x);
      const unused = cols * rows - points.length;
      for (const text of [
        `${cols} ${rows}\n${pairs[0]}\n${pairs.join('\n')}`,
        `Size: ${cols}\nRow: ${points[0][1]}\nColumn: ${points[0][0]}\n${pairs.join('\n')}`,
        `From (${pairs[0]}): (${pairs.join(') (')})`,
        `From (${pairs[0]}) to (${pairs.at(-1)}):\n(${pairs.join(')\n(')})`,
        `From ${indices[0]}: ${indices.join(' ')}${' -1'.repeat(unused)}`,
        points.map(([x, y]) => `(${y + 1},${x + 1})`).join('') + '(0,0)'.repeat(unused),
        `{${points
          .map(([x, y], visit) => `(${y}, ${x}): ${visit}`)
          .toSorted()
          .join(', ')}}`,
      ])
        expect.soft(verdicts(text), text).toEqual([expected]);
    }
    expect(verdicts([OPEN[0], ...OPEN].join(' '))).toEqual(['invalid 8×8 64 2']);
  });

  it('passes over an empty board, a table of ratings and the boards of earlier moves', () => {
    const ratings = '2 3 4 3 2\n3 4 6 4 3\n4 6 8 6 4\n3 4 6 4 3\n2 3 4 3 2';
    const snapshots = OPEN.map((_, index) => matrix(OPEN.slice(0, index + 1)));
    expect(verdicts([matrix([]), ratings, ...snapshots].join('\n\n'))).toEqual([CASES[0][1]]);
  });

  it('finds the first visit that is missing, whichever twin comes first', () => {
    expect(verdicts(matrix(OPEN).replace(' 30', ' 12'))).toEqual(['invalid 8×8 64 30']);
    expect(verdicts(matrix(OPEN).replace(' 12', ' 30'))).toEqual(['invalid 8×8 64 12']);
    expect(verdicts(matrix(OPEN).replace(' 30', '  0'))).toEqual(['invalid 8×8 63 30']);
    expect(verdicts(matrix(OPEN).replace(' 64', ' 99'))).toEqual(['invalid 8×8 64 64']);
    expect(verdicts('1 2 3 4\n5 6 7 8\n9 10 11 12')).toEqual(['invalid 4×3 12 2']);
    expect(verdicts('a1 a2 a3 a4')).toEqual(['invalid 8×8 4 2']);
  });
});

describe('two readings', () => {
  it('names the option that settles a lone 0', () => {
    const text = MATRICES.dots(CASES[0][0]);
    expect(check(text)[0].doubts).toEqual([
      expect.stringMatching(/unfinished path of 63.*--numbered-from 1/),
    ]);
    expect(check(text, { numberedFrom: 1 })).toMatchObject([{ verdict: 'partial', doubts: [] }]);
    expect(check(matrix(OPEN))[0].doubts).toEqual([]);
  });

  it('takes a lone 0 as a free square when the rest is legal, except in a test case', () => {
    expect(verdicts('[[1,4,7],[6,0,2],[3,8,5]]')).toEqual(['partial 3×3 8 null']);
    expect(verdicts('[[4, 1, 6], [7, 0, 3], [2, 5, 8]]')).toEqual(['partial 3×3 8 null']);
    expect(check('[[4,1,6],[7,0,3],[2,5,8]]')).toMatchObject([
      {
        verdict: 'invalid',
        firstBadMove: 2,
        doubts: [expect.stringContaining('--numbered-from 1')],
      },
    ]);
  });

  it('names the option that settles the board or the layout', () => {
    expect(check(CLOSED.join(' '))[0].doubts).toEqual([expect.stringContaining('--board 8x8')]);
    expect(verdicts(CLOSED.join(' '), { board: 8 })).toEqual(['partial 8×8 36 null']);
    expect(verdicts(`A tour of 8x8\n${CLOSED.join(' ')}`)).toEqual(['partial 8×8 36 null']);
    const square = LISTS['indices from 1'](CASES[0][0]);
    expect(check(square)[0].doubts).toEqual([expect.stringContaining('--layout matrix')]);
    expect(check(square, { layout: 'matrix' })[0].verdict).toBe('invalid');
  });

  it('holds a tour to the board that is asked for', () => {
    expect(check(matrix(CLOSED, 6), { board: 8 })).toMatchObject([
      { verdict: 'invalid', reason: 'The matrix is 6×6, but the board should be 8×8.' },
    ]);
    expect(check('a1 b3 c5 d7', { board: 5 })).toMatchObject([
      { verdict: 'invalid', firstBadMove: 4 },
    ]);
    expect(verdicts(LISTS.tuples(CASES[2][0]), { board: '5x7' })).toEqual(['open 5×7 35 null']);
  });
});

describe('encodings', () => {
  const bytes = (...parts: (string | number[])[]) =>
    Buffer.concat(parts.map((part) => Buffer.from(part)));
  const text = `Lösung – 解\r\n${matrix(OPEN).replaceAll('\n', '\r\n')}\r\n`;
  const utf16 = Buffer.from(text, 'utf16le');
  const boxed = MATRICES['a box with empty cells'](CASES[0][0]);
  it.each([
    ['UTF-8 with a mark', bytes('\uFEFF', matrix(OPEN))],
    ['UTF-16 from PowerShell', Buffer.concat([bytes([0xff, 0xfe]), utf16])],
    ['big-endian UTF-16 with no mark', Buffer.from(utf16).swap16()],
    [
      'UTF-32',
      Buffer.from(Uint32Array.from(`\uFEFF${text}`, (sign) => sign.codePointAt(0)!).buffer),
    ],
    [
      'a box in UTF-16 with no mark',
      Buffer.from(
        `Обхід\n${boxed.replaceAll('|', '│').replaceAll('-', '─').replaceAll('+', '┼')}`,
        'utf16le',
      ),
    ],
    ['old Mac line ends', bytes(matrix(OPEN).replaceAll('\n', '\r'))],
    ['Latin-1', Buffer.from(`Größe\n${matrix(OPEN).replaceAll(' ', '\u00A0')}`, 'latin1')],
    ['Windows-1251', bytes([0xd0, 0xe5, 0xf8, 0xe5, 0xed, 0xe8, 0xe5], ':\n', matrix(OPEN))],
    [
      'Shift JIS',
      bytes([0x83, 0x69, 0x83, 0x43, 0x83, 0x67, 0x95, 0x5c, 0x83, 0x7c], '\n', matrix(OPEN)),
    ],
    ['GBK arrows', bytes(...OPEN.flatMap((name) => [name, [0xa1, 0xfa]]))],
    [
      'a console’s box',
      Buffer.from(
        boxed.replaceAll('|', '\u00B3').replaceAll('-', '\u00C4').replaceAll('+', '\u00C5'),
        'latin1',
      ),
    ],
  ])('reads %s', (_, file) => expect(verdicts(file)).toEqual([CASES[0][1]]));

  it('keeps the empty cells of a console’s box', () => {
    const partial = MATRICES['a box with empty cells'](walked(8, 8, OPEN.slice(0, 30)));
    const drawn = partial
      .replaceAll('|', '\u00B3')
      .replaceAll(/\+$/gm, '\u00B4')
      .replaceAll(/[-+]/g, '\u00C4');
    expect(check(Buffer.from(drawn, 'latin1'))).toMatchObject([
      { verdict: 'partial', visited: 30 },
    ]);
  });

  it('reads a spreadsheet’s thousands', () => {
    const csv = [
      ...tourText(
        'csv',
        { cols: 40, rows: 40 },
        parseSquares('path', solve({ board: 40 }).path, { cols: 40, rows: 40 }),
      ),
    ].join('');
    expect(verdicts(csv.replaceAll(/\b1(\d{3})\b/g, '"1,$1"'))).toEqual(verdicts(csv));
    expect(verdicts(csv.replaceAll(',', ';').replaceAll(/\b1(\d{3})\b/g, '1.$1'))).toEqual(
      verdicts(csv),
    );
    expect(check(csv)[0].visited).toBe(1600);
  });
});

describe('bad input', () => {
  it.each([
    [' \n\n', /empty/],
    [Uint8Array.from({ length: 4000 }, (_, index) => (index * 7919) % 251), /binary/],
    [new Uint8Array(4000), /binary/],
    [new Uint8Array(Int32Array.from({ length: 25 }, (_, index) => index + 1).buffer), /binary/],
    ['PK\u0003\u0004 sheet1.xml', /workbook/],
    [matrix([]), /board in the text is empty/],
    ['I could not get it to work on 8x8, from a1 or from h8. Sorry! 3 hours.', /No tour was found/],
    ['name,age,mark\nAnn,19,71\nBo,20,64\nCy,19,58', /No tour was found/],
    [
      'int dx[] = {2, 1, -1, -2, -2, -1, 1, 2};\nint dy[] = {1, 2, 2, 1, -1, -2, -2, -1};',
      /is a program/,
    ],
    [JSON.stringify({ ...solve(), path: undefined }), /No tour was found/],
    [[...tourText('svg', { cols: 4, rows: 3 }, [0, 6])].join(''), /SVG/],
    [
      matrix(OPEN).replace(' 63', '').trim(),
      /^Line \d has 7 numbers, but the other rows .* have 8/,
    ],
    ['1 2\n'.repeat(60_000), /No tour was found/],
    [new Uint8Array(LIMITS.textBytes + 1), /limit of 20 MB/],
  ])('is unreadable, with the cause: %#', (input, reason) => {
    expect(check(input)).toMatchObject([
      { verdict: 'unreadable', reason: expect.stringMatching(reason), firstBadMove: null },
    ]);
  });

  it('refuses a bad option', () => {
    expect(() => check('a1', { layout: 'spiral' })).toThrow(/choices for “layout”/);
    expect(() => check('a1', { board: '0x3' })).toThrow(/is not a board size/);
  });
});

describe('properties', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 40 }));

  it('reads back whatever solve prints', () => {
    const formats = TOUR_FORMATS.filter((format) => format !== 'svg');
    fc.assert(
      fc.property(side, side, fc.nat(), fc.nat(), fc.boolean(), (cols, rows, x, y, greedy) => {
        const board = { cols, rows };
        const start = `${(x % cols) + 1},${(y % rows) + 1}`;
        const { path, outcome, closed } = solve({
          cols,
          rows,
          start,
          ...(greedy && { method: 'random', seed: x }),
        });
        fc.pre(outcome !== 'impossible');
        const verdict = outcome === 'stuck' ? 'partial' : closed ? 'closed' : 'open';
        for (const format of formats) {
          const text = [...tourText(format, board, parseSquares('path', path, board))].join('');
          // A list cannot show squares that it never reached.
          const isShort = outcome === 'stuck' && (format === 'moves' || format === 'fractions');
          const options = {
            ...(isShort && { board: `${cols}x${rows}` }),
            ...(path.length === cols * rows - 1 && { numberedFrom: 1 }),
          };
          expect(verdicts(text, options)).toEqual([
            `${verdict} ${cols}×${rows} ${path.length} null`,
          ]);
        }
      }),
      { seed: 8, numRuns: 150 },
    );
  });

  it('reads squares whose files spell words', () => {
    expect(verdicts(solve({ board: '2500x3' }).path.join(' '))).toEqual([
      expect.stringMatching(/^(open|closed) 2500×3/),
    ]);
  });

  it('never crashes on mutated text, and calls nothing a tour that has too few squares', () => {
    const samples = Object.values({ ...MATRICES, ...LISTS }).flatMap((print) => [
      print(CASES[1][0]),
      print(CASES[4][0]),
    ]);
    const piece = fc.oneof(
      fc.constantFrom(
        '',
        '\n',
        '0',
        '-',
        ',',
        '|',
        '[',
        ']',
        '99999999999',
        'zzzz9999999',
        '\t',
        '.',
        'K',
      ),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { minLength: 1, maxLength: 8 });
    const options = fc.record(
      {
        board: fc.constantFrom('1', '3x9', '8'),
        layout: fc.constantFrom('matrix', 'flattened', 'indices', 'pairs'),
        numberedFrom: fc.nat(1),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...samples),
        edits,
        fc.oneof(fc.constant({}), options),
        (sample, changes, chosen) => {
          const text = changes.reduce(
            (old, [at, cut, added]) =>
              old.slice(0, at % (old.length + 1)) +
              added +
              old.slice((at % (old.length + 1)) + cut),
            sample,
          );
          const results = check(text, chosen);
          expect(results.length).toBeGreaterThan(0);
          const tours = results.filter(({ verdict }) => verdict === 'open' || verdict === 'closed');
          expect(tours.filter(({ cols, rows, visited }) => visited !== cols! * rows!)).toEqual([]);
        },
      ),
      { seed: 8, numRuns: 1000 },
    );
  });
});
