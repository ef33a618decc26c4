import { Eraser, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { say } from '../../../text/say.ts';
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
    label: say({
      defaultMessage: 'Answer with a number. In free play, make the move that has this code',
    }),
    keys: digits(0, 9),
    run: (send, key) => send({ type: 'NUMBER', value: Number(key) }),
  },
  allMarked: {
    label: say({ defaultMessage: 'That’s all' }),
    help: say({ defaultMessage: 'Say that you have marked all the squares' }),
    keys: ['A'],
    run: sends({ type: 'DONE' }),
  },
  hint: {
    label: say({ defaultMessage: 'Hint' }),
    help: say({ defaultMessage: 'Get a hint. The third hint shows the answer' }),
    keys: ['H'],
    run: sends({ type: 'HINT' }),
  },
  undo: {
    label: say({ defaultMessage: 'Undo' }),
    keys: ['U'],
    icon: Undo2,
    run: sends({ type: 'UNDO' }),
  },
  redo: {
    label: say({ defaultMessage: 'Redo' }),
    help: say({ defaultMessage: 'In free play, redo a move' }),
    keys: ['R'],
    icon: Redo2,
    run: sends({ type: 'REDO' }),
  },
  yes: {
    label: say({ defaultMessage: 'Yes, a dead end' }),
    keys: ['Y'],
    run: sends({ type: 'NUMBER', value: 1 }),
  },
  no: {
    label: say({ defaultMessage: 'No, it can move' }),
    keys: ['N'],
    run: sends({ type: 'NUMBER', value: 0 }),
  },
  next: {
    label: say({ defaultMessage: 'Next position' }),
    keys: ['N'],
    run: sends({ type: 'DONE' }),
  },
  restart: {
    label: say({ defaultMessage: 'Start again' }),
    keys: [],
    icon: RotateCcw,
    run: sends({ type: 'RESTART' }),
  },
  erase: {
    label: say({ defaultMessage: 'Erase' }),
    keys: [],
    icon: Eraser,
    run: sends({ type: 'ERASE' }),
  },
  leg: {
    label: say({
      defaultMessage:
        'Move over the board. In free play, the first arrow goes two squares and the second goes one',
    }),
    keys: Object.keys(ARROWS),
    run(send, key = '') {
      const [right, down] = ARROWS[key];
      send({ type: 'LEG', right: SIGNS[right + 1], down: SIGNS[down + 1] });
    },
  },
  cancel: {
    label: say({ defaultMessage: 'In free play, cancel the first arrow' }),
    keys: ['Escape'],
    run: sends({ type: 'CANCEL' }),
  },
} as const satisfies Record<string, Action<Send>>;

/** An assignment has none of these. */
export const SHORTCUTS = {
  playOne: {
    label: say({ defaultMessage: 'Do 1 move for me' }),
    help: say({ defaultMessage: 'Let Knightstep do one move for you' }),
    keys: ['M'],
    run: sends({ type: 'AUTO', moves: 1 }),
  },
  playFive: {
    label: say({ defaultMessage: 'Do 5 moves for me' }),
    keys: [],
    run: sends({ type: 'AUTO', moves: 5 }),
  },
  mirror: {
    label: say({ defaultMessage: 'Mirror my answers' }),
    help: say({ defaultMessage: 'In the warm-up, copy your answers to their mirror images' }),
    keys: ['M'],
    run: sends({ type: 'MIRROR' }),
  },
} as const satisfies Record<string, Action<Send>>;

export const BACK_TO_TIE: Action<() => void> = {
  label: say({ defaultMessage: 'Back to the tie that went wrong' }),
  keys: ['T'],
  run: (rewind) => rewind(),
};

/** The number keys from one number to another. */
export function numbersAction(from: number, to: number): Action<Send> {
  return { ...PRACTICE_ACTIONS.number, keys: digits(from, to) };
}

export const ASSIGNED_KEYS: readonly KeyHelp[] = [
  {
    label: say({ defaultMessage: 'Mark or pick the square that the arrow keys have reached' }),
    keys: ['Enter'],
  },
  ...Object.values(PRACTICE_ACTIONS),
];

export const PRACTICE_HELP: Help = {
  keys: [...ASSIGNED_KEYS, SHORTCUTS.playOne, SHORTCUTS.mirror, BACK_TO_TIE],
  terms: [
    [
      say({ defaultMessage: 'Warm-up' }),
      say({ defaultMessage: 'Count the knight’s moves from each square of an empty board.' }),
    ],
    [
      say({ defaultMessage: 'Warnsdorff' }),
      say({
        defaultMessage:
          'Follow the rule by hand: mark the candidates, count the onward moves of each, and pick one with the fewest.',
      }),
    ],
    [
      say({ defaultMessage: 'Backtracking' }),
      say({ defaultMessage: 'Predict what a search does next, then watch it.' }),
    ],
    [
      say({ defaultMessage: 'Free play' }),
      say({ defaultMessage: 'Find a tour your own way, and ask where it went wrong.' }),
    ],
    [
      say({ defaultMessage: 'Your work' }),
      say({
        defaultMessage:
          'Your work is saved in this browser, and “My attempts” lists it. Use “Export progress” to take it to another browser.',
      }),
    ],
  ],
};
