import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '../../platform/storage/settings.ts';
import { Checkbox } from '../controls/checkbox.tsx';
import { Dialog } from '../controls/dialog.tsx';

export interface Help {
  readonly keys: readonly (readonly [keys: readonly string[], effect: string])[];
  readonly terms: readonly (readonly [term: string, meaning: string])[];
}

interface Props extends Help {
  readonly onClose: () => void;
}

export function HelpDialog({ keys: shortcuts, terms, onClose }: Props): ReactNode {
  const { characterKeys } = useSettings();
  return (
    <Dialog title="Help" onClose={onClose}>
      <div className="help">
        <div>
          <h3>Keys</h3>
          <dl className="help-keys">
            {shortcuts.map(([keys, effect]) => (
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
            {terms.map(([term, meaning]) => (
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
