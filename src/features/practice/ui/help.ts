import type { Help } from '../../../ui/frame/help-dialog.tsx';

export const PRACTICE_HELP: Help = {
  keys: [
    [
      ['←', '→', '↑', '↓'],
      'Move over the board. In free play: the long leg of a move, then the short',
    ],
    [['Enter'], 'Mark or pick that square'],
    [['0', '…', '8'], 'Answer with a number. In free play: make that move'],
    [['A'], '“That’s all” the reachable squares'],
    [['H'], 'A hint; the third shows the answer'],
    [['M'], 'The machine plays one move, or mirrors the warm-up'],
    [['U', 'R'], 'Undo, and in free play redo'],
    [['T'], 'Back to the tie that lost it'],
    [['Y', 'N'], 'Yes, no; N is also the next position'],
    [['Esc'], 'Cancel half a move'],
  ],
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
