import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '../../services/settings.ts';
import { Checkbox } from '../../views/controls/checkbox.tsx';
import { Dialog } from '../../views/controls/dialog.tsx';

const KEYS: readonly (readonly [keys: readonly string[], effect: string])[] = [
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
  [['?'], 'This help'],
];

const TERMS: readonly (readonly [term: string, meaning: string])[] = [
  ['Candidate', 'An unvisited square a knight’s move away. Amber and square.'],
  ['Rating', 'How many unvisited squares a candidate leads on to. Point at one to see them.'],
  ['Warnsdorff’s rule', 'Go to the candidate with the lowest rating. The choice is green.'],
  ['Visit', 'A square’s place in the path. Slate and round.'],
  [
    'Backtracking',
    'At a dead end, undo moves until some call has a candidate left. Undone moves are vermilion.',
  ],
  ['What if', 'When the search has just chosen, press Try beside another candidate.'],
];

export function HelpDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { characterKeys } = useSettings();
  return (
    <Dialog title="Help" onClose={onClose}>
      <div className="help">
        <div>
          <h3>Keys</h3>
          <dl className="help-keys">
            {KEYS.map(([keys, effect]) => (
              <div key={effect}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
          <Checkbox
            checked={characterKeys}
            onChange={(on) => changeSettings({ characterKeys: on })}
          >
            Use single-character shortcuts
          </Checkbox>
        </div>
        <div>
          <h3>Reading the page</h3>
          <dl className="help-terms">
            {TERMS.map(([term, meaning]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
    </Dialog>
  );
}
