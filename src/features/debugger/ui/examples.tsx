import { memo, type ReactNode } from 'react';
import { HISTORIC } from '../../../methods/classical/historic.ts';
import { Popover } from '../../../ui/controls/popover.tsx';
import { viewIn } from './debugger-address.ts';
import type { Session } from './use-session.ts';
import styles from './examples.module.css';

type Example = readonly [title: string, caption: string, query: string];

const SEARCHES: readonly Example[] = [
  [
    'The rule at its best',
    '8×8 from a1. Warnsdorff’s rule needs no backtracking.',
    'board=8x8&start=a1',
  ],
  [
    'Backtracking in miniature',
    '4×3 from a2, by plain search. The first dead end is step 23, and the tour is found at 114.',
    'board=4x3&start=a2&method=plain',
  ],
  [
    'A board with no tour',
    '3×3 from a1. Trying every path proves it in 60 steps.',
    'board=3x3&start=a1',
  ],
  [
    'The tie that loses the tour',
    '8×8 from c5, at step 161. From d3 the rule cannot tell b2 from e1, and b2 is a trap.',
    'board=8x8&start=c5&step=161',
  ],
  [
    'Six million steps',
    '7×7 from c5. One early choice costs 1,434,025 backtracks.',
    'board=7x7&start=c5&panels=tree',
  ],
  [
    'The same search, pruned',
    '7×7 from c5. Abandoning doomed paths early finds the same tour in 320 steps.',
    'board=7x7&start=c5&prune=1',
  ],
  [
    'Why students’ programs hang',
    '8×8 from a8, by plain search: 119 million steps. Drag along the timeline.',
    'board=8x8&start=a8&method=plain&speed=10000',
  ],
  [
    'Ten thousand squares',
    '100×100 with Squirrel and Cull’s tie rule, and not one backtrack. Press play.',
    'board=100x100&tie=squirrel-cull&speed=1000',
  ],
];

const CLASSICS: readonly Example[] = [
  [
    'Euler’s repair',
    'Rouse Ball’s example: a walk of 60 squares is mended into a closed tour.',
    HISTORIC.euler,
  ],
  [
    'Vandermonde’s tour of 1771',
    'A chain of 16 from e5, its mirror images, and one exchange.',
    HISTORIC.vandermonde,
  ],
  [
    'Collini’s frame and centre',
    'Eight circuits from a8, in Moon’s order a D b C d A c B.',
    HISTORIC.collini,
  ],
  [
    'Roget’s squares and diamonds',
    'Rouse Ball’s example: four rounds from e5 make a closed tour.',
    HISTORIC.roget,
  ],
  [
    'A course rule that fails',
    'Munk–Collini from a8, avoiding corners but never looking ahead.',
    'method=collini&start=a8&rule=course',
  ],
  [
    'A tour in blocks',
    '18×18 from i9: a core of 6×6, and eight blocks spliced in.',
    'method=divide&board=18x18&start=i9',
  ],
];

const GROUPS = { 'The search': SEARCHES, 'The classical methods': CLASSICS };

export const Examples = memo(function Examples({ latest }: Pick<Session, 'latest'>): ReactNode {
  const open = (caption: string, query: string): void => {
    // Bookmarks outlast a change of problem.
    latest().open({ ...viewIn(query), presentation: latest().view.presentation });
    latest().tell({ kind: 'info', text: caption });
  };
  return (
    <Popover label="Examples" width={52} className={styles.menu}>
      {(id) =>
        Object.entries(GROUPS).map(([heading, examples]) => (
          <div key={heading} className={styles.examples}>
            <h2>{heading}</h2>
            <ul>
              {examples.map(([title, caption, query]) => (
                <li key={title}>
                  <button type="button" popoverTarget={id} onClick={() => open(caption, query)}>
                    <b>{title}</b> <small>{caption}</small>
                  </button>
                </li>
              ))}
            </ul>
          </div>
        ))
      }
    </Popover>
  );
});
