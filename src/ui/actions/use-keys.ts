import { useSettings } from '../../platform/storage/settings.ts';
import type { Action } from './action.ts';
import { actionFor, keyName } from './keys.ts';
import { useKeyDown } from './use-key-down.ts';

/** Runs these actions on the target when their keys are pressed, for as long as the component is shown. */
export function useKeys<Target>(actions: readonly Action<Target>[], target: Target): void {
  const { characterKeys } = useSettings();
  useKeyDown((event) => {
    const action = actionFor(actions, event);
    const key = keyName(event);
    if (!action || (key.length === 1 && !characterKeys)) return;
    // Escape must still close a menu.
    if (key !== 'Escape') event.preventDefault();
    if (!event.repeat || action.repeats) action.run(target, key);
  });
}
