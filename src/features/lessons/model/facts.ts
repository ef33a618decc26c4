import { language } from '../../../text/language.ts';

export interface Fact {
  readonly value: number;
  /** How to write it, if not as a plain number. */
  readonly format?: Intl.NumberFormatOptions;
  /** Where it was published. The tests recompute every fact that has no source. */
  readonly source?: string;
}

/** "27 million". */
const ROUGHLY: Intl.NumberFormatOptions = { notation: 'compact', compactDisplay: 'long' };

const BALL = 'W. W. Rouse Ball, Mathematical Recreations and Essays, 4th edition, 1905';
const KNUTH = 'D. E. Knuth, The Art of Computer Programming, pre-fascicle 8A, December 2025';

function year(value: number, source: string): Fact {
  return { value, format: { useGrouping: false }, source };
}

/** Every result that a lesson quotes. All the translations of a lesson share these. */
export const FACTS: Readonly<Record<string, Fact>> = {
  // The knight's graph
  cornerMoves: { value: 2 },
  matrixTotal: { value: 336 },
  chessboardLines: { value: 168 },

  // Warnsdorff's rule
  trialRuns: { value: 1000 },
  randomReach: { value: 36 },
  ruleTours: { value: 980 },
  ruleFailures: { value: 20 },
  exampleRating: { value: 5 },
  cornerTours: { value: 304 },
  cornerToursByRule: { value: 32 },
  warnsdorffYear: year(1823, BALL),

  // Backtracking
  wastedMoves: { value: 19 },
  unprunedMoves: { value: 30 },
  prunedMoves: { value: 14 },
  plainMovesSmall: { value: 14_008 },
  plainMoves: { value: 27_241_112 },
  plainMovesRoughly: { value: 27_241_112, format: ROUGHLY },
  plainStepsRoughly: { value: 119_215_233, format: ROUGHLY },
  tallestStack: { value: 64 },

  // Breaking ties
  movesBeforeTie: { value: 53 },
  moveOrders: { value: 40_320 },
  goodOrders: { value: 7376 },
  nearlyGoodOrders: { value: 20_328 },
  claimedSizes: { value: 72 },
  failingSizes: { value: 68 },
  claimedStarts: { value: 112_644 },
  failingStarts: { value: 17_350 },

  // When is there a tour?
  cornerColourSquares: { value: 13 },
  otherColourSquares: { value: 12 },
  alAdliYear: year(840, KNUTH),
  schwenkYear: year(1991, 'Wikipedia, "Knight’s tour", which cites A. J. Schwenk’s paper'),

  // Euler's repair
  ballSquares: { value: 60 },
  ballFirstPivot: { value: 29 },
  ballSecondPivot: { value: 51 },
  ballLastPivot: { value: 59 },
  eulerYear: year(1759, BALL),

  // Vandermonde's mirrors
  families: { value: 16 },
  halfBoard: { value: 32 },
  vandermondeYear: year(1771, BALL),

  // Munk–Collini
  colliniCornerTours: { value: 295 },
  colliniYear: year(1773, BALL),
  moonYear: year(1843, BALL),

  // Polignac–Roget
  roundSquares: { value: 16 },
  rogetCornerTours: { value: 582 },
  endPairs: { value: 2048 },
  easyEndPairs: { value: 1928 },
  hardEndPairs: { value: 120 },
  rogetYear: year(1840, BALL),
  polignacYear: year(1861, BALL),

  // Divide and conquer
  largestCore: { value: 121 },

  // Counting the cost. A factor is the number that multiplies N², or (N − 1)(N − 2).
  oneMoveCost: { value: 48 },
  costLimitFactor: { value: 64 },
  ratingFactor: { value: 32 },
  chessboardFactor: { value: 21 },
  middleFactor: { value: 25 },
  ratingCostTwelve: { value: 3520 },
  doubledSeconds: { value: 12 },
  largeBoardSquares: { value: 57_600 },
  largeBoardCost: { value: 71_276 },
  largeBoardExponent: { value: 1.88 },
  costLimitSeven: { value: 3136 },
  luckyMoves: { value: 48 },
  unluckyMoves: { value: 1_434_073 },
  textbookFactor: { value: 25, source: 'Course notes. We could not trace where it began' },

  // Find the bug
  staleVisit: { value: 26 },
  deepFrames: { value: 2500 },
  pythonFrames: { value: 1000, source: 'What sys.getrecursionlimit() returns in CPython 3' },
};

/** A fact as the reader's language writes it. */
export function factText(name: string): string {
  if (!Object.hasOwn(FACTS, name))
    throw new Error(`There is no fact called "${name}". Add it to model/facts.ts.`);
  const { value, format } = FACTS[name];
  return new Intl.NumberFormat(language().locale, format).format(value);
}

/**
 * An attribute cannot hold a `Fact`, so it names one in braces.
 *
 * @example
 * withFacts('About {randomReach}'); // ['About ', '36', '']
 */
export function withFacts(text: string): string[] {
  return text.split(/\{(\w+)\}/).map((part, index) => (index % 2 === 1 ? factText(part) : part));
}
