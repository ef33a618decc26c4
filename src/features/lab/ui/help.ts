import { ARROWS } from '../../../ui/actions/use-key-down.ts';
import type { Help } from '../../../ui/frame/help-dialog.tsx';

export const LAB_HELP: Help = {
  keys: [
    { keys: Object.keys(ARROWS), label: 'On a survey: choose a start' },
    { keys: ['Enter'], label: 'Open its run in the debugger' },
  ],
  terms: [
    [
      'Squares examined',
      'The looks that the textbook algorithm makes: eight to list the candidates, and eight to rate each one.',
    ],
    ['Stuck', 'The run met a dead end and could not go back. A tour does exist.'],
    ['Gave up', 'The run reached its step budget. That proves nothing about the board.'],
    [
      'Impossible',
      'A rule proves that no tour starts there. It is not run, and is left out of success rates.',
    ],
    ['Exponent', 'About 2 means that the cost grows in step with the board’s area.'],
  ],
};
