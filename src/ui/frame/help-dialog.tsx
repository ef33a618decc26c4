import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '../../platform/storage/settings.ts';
import { say } from '../../text/say.ts';
import type { KeyHelp } from '../actions/action.ts';
import { printKey } from '../actions/keys.ts';
import { ARROWS } from '../actions/use-key-down.ts';
import { Checkbox } from '../controls/checkbox.tsx';
import { Dialog } from '../controls/dialog.tsx';
import shared from '../shared.module.css';
import styles from './help-dialog.module.css';

export interface Help {
  /** A page's actions, and any keys that its controls handle themselves. */
  readonly keys: readonly KeyHelp[];
  readonly terms: readonly (readonly [term: string, meaning: string])[];
}

interface Props extends Help {
  readonly onClose: () => void;
}

/** A run of digits is shortened. Of a clicker's many keys for one thing, two are enough. */
function keysToShow(keys: readonly string[]): string[] {
  if (keys.every((key) => /^\d$/.test(key))) return [keys[0], '…', keys[keys.length - 1]];
  return [...new Set((keys.every((key) => key in ARROWS) ? keys : keys.slice(0, 2)).map(printKey))];
}

export function HelpDialog({ keys: shortcuts, terms, onClose }: Props): ReactNode {
  const { characterKeys } = useSettings();
  return (
    <Dialog title={say({ defaultMessage: 'Help' })} onClose={onClose}>
      <div className={styles.help}>
        <div>
          <h3>{say({ defaultMessage: 'Keys' })}</h3>
          <dl className={styles.helpKeys}>
            {shortcuts
              .filter(({ keys }) => keys.length > 0)
              .map(({ keys, label, help = label }) => (
                <div key={label}>
                  <dt>
                    {keysToShow(keys).map((key) => (
                      <kbd key={key} className={shared.mono}>
                        {key}
                      </kbd>
                    ))}
                  </dt>
                  <dd>{help}</dd>
                </div>
              ))}
          </dl>
          <Checkbox
            checked={characterKeys}
            onChange={(on) => changeSettings({ characterKeys: on })}
          >
            {say({ defaultMessage: 'Use single-character shortcuts' })}
          </Checkbox>
        </div>
        <div>
          <h3>{say({ defaultMessage: 'Reading the page' })}</h3>
          <dl className={styles.helpTerms}>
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
