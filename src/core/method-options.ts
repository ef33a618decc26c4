import type { Board } from './board.ts';

export const SEARCH_NAMES = ['warnsdorff', 'plain', 'random', 'd-algorithm'] as const;
const CLASSICAL_NAMES = ['euler', 'vandermonde', 'collini', 'roget', 'divide'] as const;
export const METHOD_NAMES = [...SEARCH_NAMES, ...CLASSICAL_NAMES] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

/** The fields of a problem that only some methods can honour. */
export const OPTIONAL_FIELDS = [
  'order',
  'closed',
  'prune',
  'backtrack',
  'end',
  'rule',
  'path',
  'force',
] as const;
export type OptionalField = (typeof OPTIONAL_FIELDS)[number];

export interface MethodOptions {
  /** Whether it is the depth-first search, whose `force` names positions and not steps. */
  readonly searches: boolean;
  /** Whether it chooses by rating. */
  readonly rates: boolean;
  readonly takesTieRule: boolean;
  /** Whether it draws on the seed, whatever its other settings. */
  readonly draws: boolean;
  readonly defaultOrder: string;
  readonly backtracking: 'on' | 'off' | 'never';
  readonly takes: readonly OptionalField[];
  /** Null if it takes any board. */
  readonly boards: BoardRange | null;
}

interface BoardRange {
  readonly holds: (board: Board) => boolean;
  readonly squareOnly: boolean;
  readonly names: string;
  readonly reason: string;
}

const SEARCH: MethodOptions = {
  searches: true,
  rates: false,
  takesTieRule: false,
  draws: false,
  defaultOrder: '01234567',
  backtracking: 'on',
  takes: ['order', 'closed', 'prune', 'backtrack', 'path', 'force'],
  boards: null,
};
const CLASSICAL: MethodOptions = { ...SEARCH, searches: false, backtracking: 'never' };

function chessboardOnly(reason: string): BoardRange {
  return {
    holds: ({ cols, rows }) => cols === 8 && rows === 8,
    squareOnly: true,
    names: '8×8',
    reason,
  };
}

export const METHOD_OPTIONS: Readonly<Record<MethodName, MethodOptions>> = {
  warnsdorff: { ...SEARCH, rates: true, takesTieRule: true },
  plain: SEARCH,
  random: { ...SEARCH, draws: true, backtracking: 'off' },
  'd-algorithm': { ...SEARCH, rates: true, defaultOrder: '01234657', backtracking: 'never' },
  euler: {
    ...CLASSICAL,
    draws: true,
    takes: ['closed', 'path', 'force'],
    boards: {
      holds: ({ cols, rows }) => Math.max(cols, rows) <= 30,
      squareOnly: false,
      names: 'a board of up to 30 a side',
      reason: 'every repair rewrites the path, which grows slow on a large board',
    },
  },
  vandermonde: {
    ...CLASSICAL,
    takes: ['closed', 'force'],
    boards: {
      holds: ({ cols, rows }) => cols === rows && [6, 8, 10, 12].includes(cols),
      squareOnly: true,
      names: '6×6, 8×8, 10×10 or 12×12',
      reason: 'it mirrors a quarter of a small square board with an even side',
    },
  },
  collini: {
    ...CLASSICAL,
    takes: ['rule', 'force'],
    boards: chessboardOnly('its eight circuits are those of the chessboard’s frame and centre'),
  },
  roget: {
    ...CLASSICAL,
    takes: ['closed', 'end', 'rule', 'force'],
    boards: chessboardOnly('it letters four quadrants of 4×4'),
  },
  divide: { ...CLASSICAL, draws: true, takes: ['closed'] },
};
