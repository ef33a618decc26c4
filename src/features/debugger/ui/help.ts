import type { Help } from '../../../ui/frame/help-dialog.tsx';

const KEYS: Help['keys'] = [
  [['→', 'PgDn'], 'One step on'],
  [['←', 'PgUp'], 'One step back'],
  [['Space'], 'Play or pause'],
  [['Home', 'End'], 'First step, last step'],
  [['D'], 'Next dead end'],
  [['N'], 'Step over: skip all that lies under the chosen move'],
  [['O'], 'Step out: run until this call is undone'],
  [['C'], 'Continue to a breakpoint'],
  [['Shift'], 'With Space, D, N, O or C: the same in reverse'],
  [['B'], 'Breakpoint on the square pointed at, or else on this state'],
  [['−', '+'], 'Slower, faster'],
  [['P'], 'Present'],
  [['M'], 'Bookmarks'],
  [['?'], 'This help'],
];

const TERMS: Help['terms'] = [
  ['Candidate', 'An unvisited square a knight’s move away. Amber and square.'],
  ['Rating', 'How many unvisited squares a candidate leads on to. Point at one to see them.'],
  ['Warnsdorff’s rule', 'Go to the candidate with the lowest rating. The choice is green.'],
  ['Visit', 'A square’s place in the path. Slate and round.'],
  [
    'Backtracking',
    'At a dead end, undo moves until some call has a candidate left. Undone moves are vermilion.',
  ],
  ['What if', 'When the method has just chosen, press Try beside another candidate or choice.'],
];

export const DEBUGGER_HELP: Help = { keys: KEYS, terms: TERMS };
