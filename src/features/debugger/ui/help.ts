import type { Help } from '../../../ui/frame/help-dialog.tsx';

export const DEBUGGER_TERMS: Help['terms'] = [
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
