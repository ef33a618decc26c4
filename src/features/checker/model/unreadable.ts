import { LIMITS } from '../../../core/limits.ts';
import { withoutNuls } from '../../../formats/decode-text.ts';
import type { Cause } from './cause.ts';

export const TOO_LONG = `It is past the limit of ${LIMITS.textBytes / 2 ** 20} MB. Check one board at a time.`;

const SAMPLE_LENGTH = 8192;
const MOST_KINDS_OF_CONTROL = 8;
// oxlint-disable-next-line no-control-regex -- a bell, a backspace and an escape are still text
const TERMINAL_CODES = /[\u0007\u0008\u001B]/g;

/** Why a text is not worth reading, or null if it is. */
export function refusalOf(text: string): string | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (text.trim() === '') return 'It is empty. Give it what your program printed.';
  if (sample.startsWith('PK\u0003\u0004')) {
    return 'It is a binary file: a workbook, a document or an archive. Save the board as CSV or plain text.';
  }
  if (isBinary(sample) || sample.startsWith('%PDF-')) {
    return 'It is a binary file, not text. Save what your program printed as plain text.';
  }
  return /<svg[\s>]/.test(sample)
    ? 'It is an SVG picture. Check the tour as a matrix or as a list of moves.'
    : null;
}

/**
 * Wide text with no mark has control characters too, but its NULs come in short runs, and the
 * letters of one alphabet give only a few kinds of the others.
 */
function isBinary(sample: string): boolean {
  const controls = sample
    .replaceAll(/\P{Cc}|[\s\u0080-\u009F]/gu, '')
    .replaceAll(TERMINAL_CODES, '');
  const share = new Set(controls).size > MOST_KINDS_OF_CONTROL ? 1 / 50 : 1 / 2;
  const padding = sample.match(/\0{5,}/g)?.join('') ?? '';
  return (
    withoutNuls(controls).length > 2 + share * sample.length || padding.length > sample.length / 4
  );
}

export function whyNoTour(text: string, layout: string | undefined): string {
  if (layout)
    return `Nothing in it reads as the layout “${layout}”. Choose another, or leave the layout to be worked out.`;
  const isBlankBoard =
    /^(?:[^\w\n]{0,9}(?:0|-1)\b){3}[^1-9\n]{0,9}/m.test(text) &&
    !/[2-9]\D{1,9}\d{1,9}\D{1,9}[2-9]/.test(text);
  return isBlankBoard
    ? 'The board in it is empty. Print it once the tour is found, before backtracking clears it.'
    : 'No tour was found in it: no matrix of visit numbers, and no list of squares, pairs or indices.';
}

const NO_TOUR = new RegExp(
  [
    String.raw`\bno (?:\w+ ){0,2}(?:solution|tour|path|result)|\b(?:nothing|none) (?:was )?found`,
    String.raw`(?:not|n['’]t) (?:exist|found|possible|be solved)|(?:not|n['’]t|unable to|failed to) (?:find|solve)`,
    'impossible|unsolvable|keine lösung|pas de solution|(?:sin|no hay|no existe) soluci|нет решени|решени[йя] нет|无解',
  ].join('|'),
  'i',
);
const INTERRUPTED = /KeyboardInterrupt|\^C|time(?:d ?out| limit)/i;
const STILL_WORKING =
  /^\W*(?:searching|solving|calculating|computing|running|working|trying|looking|finding)\b|please wait|^(?!press).*\p{L} ?(?:\.{3}|…)$/iu;

/** What a program's own words suggest, when it printed no tour. */
export function causesInWords(text: string): Cause[] {
  if (
    /RecursionError|recursion depth|stack ?overflow|stack (?:size|level)|segmentation fault/i.test(
      text,
    )
  ) {
    return [
      {
        id: 'stack-overflow',
        title: 'The stack may have overflowed',
        phrase: [
          'A recursive search needs one frame for each square, which crashes near 50×50 or sooner. Raise the limit, or use a loop with a stack of your own.',
        ],
      },
    ];
  }
  if (NO_TOUR.test(text)) {
    return [
      {
        id: 'no-tour-claimed',
        title: 'The program says that there is no tour',
        phrase: [
          'A greedy dead end or a time-out proves nothing. On a square board from 5×5 up, every start has a tour, except those on the minority colour of an odd board. Print the longest path reached, and check that.',
        ],
      },
    ];
  }
  const lastLine = text.trimEnd().slice(-200).split('\n').at(-1) ?? '';
  if (lastLine !== '' && !INTERRUPTED.test(text) && !STILL_WORKING.test(lastLine)) return [];
  return [
    {
      id: 'slow',
      title: 'The search may only be slow',
      phrase: [
        'Plain backtracking on 8×8 takes millions of moves, or billions from some starts. Try 5×5 from a corner, or order the moves by Warnsdorff’s rule.',
      ],
    },
  ];
}
