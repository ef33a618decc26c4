import { Eraser, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import type { Action, KeyHelp } from '../../../ui/actions/action.ts';
import { ARROWS } from '../../../ui/actions/use-key-down.ts';
import type { Help } from '../../../ui/frame/help-dialog.tsx';
import type { PracticeEvent } from '../model/attempt.ts';

export type Send = (event: PracticeEvent) => void;

const sends =
  (event: PracticeEvent) =>
  (send: Send): void =>
    send(event);
const digits = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
const SIGNS = [-1, 0, 1] as const;

/** A mode shows an action's button, and takes its key, only while the action makes sense. */
export const PRACTICE_ACTIONS = {
  number: {
    label: 'Answer with a number. In free play: make that move',
    keys: digits(0, 9),
    run: (send, key) => send({ type: 'NUMBER', value: Number(key) }),
  },
  allMarked: {
    label: 'That’s all',
    help: '“That’s all” the reachable squares',
    keys: ['A'],
    run: sends({ type: 'DONE' }),
  },
  hint: {
    label: 'Hint',
    help: 'A hint; the third shows the answer',
    keys: ['H'],
    run: sends({ type: 'HINT' }),
  },
  undo: { label: 'Undo', keys: ['U'], icon: Undo2, run: sends({ type: 'UNDO' }) },
  redo: {
    label: 'Redo',
    help: 'In free play: redo',
    keys: ['R'],
    icon: Redo2,
    run: sends({ type: 'REDO' }),
  },
  yes: { label: 'Yes, a dead end', keys: ['Y'], run: sends({ type: 'NUMBER', value: 1 }) },
  no: { label: 'No, it can move', keys: ['N'], run: sends({ type: 'NUMBER', value: 0 }) },
  next: { label: 'Next position', keys: ['N'], run: sends({ type: 'DONE' }) },
  restart: { label: 'Start again', keys: [], icon: RotateCcw, run: sends({ type: 'RESTART' }) },
  erase: { label: 'Erase', keys: [], icon: Eraser, run: sends({ type: 'ERASE' }) },
  leg: {
    label: 'Move over the board. In free play: the long leg of a move, then the short',
    keys: Object.keys(ARROWS),
    run(send, key = '') {
      const [right, down] = ARROWS[key];
      send({ type: 'LEG', right: SIGNS[right + 1], down: SIGNS[down + 1] });
    },
  },
  cancel: { label: 'Cancel half a move', keys: ['Escape'], run: sends({ type: 'CANCEL' }) },
} as const satisfies Record<string, Action<Send>>;

/** An assignment has none of these. */
export const SHORTCUTS = {
  playOne: { label: 'Play one for me', keys: ['M'], run: sends({ type: 'AUTO', moves: 1 }) },
  mirror: {
    label: 'Mirror my answers',
    help: 'In the warm-up: mirror my answers',
    keys: ['M'],
    run: sends({ type: 'MIRROR' }),
  },
} as const satisfies Record<string, Action<Send>>;

export const BACK_TO_TIE: Action<() => void> = {
  label: 'Back to the tie that lost it',
  keys: ['T'],
  run: (rewind) => rewind(),
};

/** The number keys from one number to another. */
export function numbersAction(from: number, to: number): Action<Send> {
  return { ...PRACTICE_ACTIONS.number, keys: digits(from, to) };
}

export const ASSIGNED_KEYS: readonly KeyHelp[] = [
  { label: 'Mark or pick the square that the arrow keys have reached', keys: ['Enter'] },
  ...Object.values(PRACTICE_ACTIONS),
];

export const PRACTICE_HELP: Help = {
  keys: [...ASSIGNED_KEYS, ...Object.values(SHORTCUTS), BACK_TO_TIE],
  terms: [
    ['Warm-up', 'Count the knight’s moves from each square of an empty board.'],
    ['Warnsdorff', 'Work the rule by hand: mark the candidates, rate them, pick the lowest.'],
    ['Backtracking', 'Predict what a search does next, then watch it.'],
    ['Free play', 'Find a tour your own way, and ask where it went wrong.'],
    [
      'Your work',
      'Each task keeps its attempt in this browser. Export progress to move it to another.',
    ],
  ],
};
