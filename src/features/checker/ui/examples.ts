import { say } from '../../../text/say.ts';

/** Outputs to try, each of a program with a common bug or none. */
export const EXAMPLES: readonly (readonly [label: string, text: string])[] = [
  [
    say({ defaultMessage: 'A true tour' }),
    `Knight's tour, 5x5\n 1 14  9 20  3\n24 19  2 15 10\n13  8 25  4 21\n18 23  6 11 16\n 7 12 17 22  5\n`,
  ],
  [
    say({ defaultMessage: 'A move off the edge' }),
    '12 20  9  3  6 15 11 29\n 8  4 13 21 10  2  7 16\n24 32 19  5 14 22 30 57\n28 17 25 43  1 58 27 23\n31 54 33 18 26 50 45 63\n56 48 42 53 44 64 59 49\n46 37 55 34 60 39 51 36\n62 41 47 38 52 35 61 40\n',
  ],
  [
    say({ defaultMessage: 'One square short' }),
    `[ 0, 13,  8, 19,  2]\n[23, 18,  1, 14,  9]\n[12,  7, -1,  3, 20]\n[17, 22,  5, 10, 15]\n[ 6, 11, 16, 21,  4]\n`,
  ],
  [
    say({ defaultMessage: 'A dead end' }),
    'Start: a1\na1 -> b3 -> c5 -> e4 -> d2 -> b1 ->\na3 -> b5 -> d4 -> e2 -> c1 -> a2 ->\nb4 -> d5 -> e3 -> c2 -> e1 -> d3 ->\ne5 -> c4 -> a5\n',
  ],
];
