import { say } from '../../../text/say.ts';
import type { Help } from '../../../ui/frame/help-dialog.tsx';

export const DEBUGGER_TERMS: Help['terms'] = [
  [
    say({ defaultMessage: 'Candidate' }),
    say({
      defaultMessage:
        'A free square that the knight can move to now. It has an amber, square mark.',
    }),
  ],
  [
    say({ defaultMessage: 'Rating' }),
    say({
      defaultMessage:
        'The number of onward moves from a candidate, also called its accessibility. Point at a rating to see those moves.',
    }),
  ],
  [
    say({ defaultMessage: 'Warnsdorff’s rule' }),
    say({
      defaultMessage:
        'Move to the candidate with the lowest rating. The chosen candidate is green.',
    }),
  ],
  [
    say({ defaultMessage: 'Visit' }),
    say({
      defaultMessage:
        'The number of a square in the path: the start is visit 1. It has a grey, round mark.',
    }),
  ],
  [
    say({ defaultMessage: 'Step' }),
    say({
      defaultMessage:
        'One small action of the solver, such as rating the candidates. One move takes several steps.',
    }),
  ],
  [
    say({ defaultMessage: 'Backtracking' }),
    say({
      defaultMessage:
        'At a dead end, the search undoes moves until it reaches a square with a candidate that it has not tried. Undone moves are red.',
    }),
  ],
  [
    say({ defaultMessage: 'Breakpoint' }),
    say({
      defaultMessage: 'A place where you want the run to stop, such as a square or a line of code.',
    }),
  ],
  [
    say({ defaultMessage: 'What if' }),
    say({
      defaultMessage:
        'When the method has just made a choice, press Try beside another one to see what would happen.',
    }),
  ],
];
