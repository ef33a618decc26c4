import { useSettings } from '../../platform/storage/settings.ts';
import { useKeyDown } from './use-key-down.ts';

/** Runs the action for a single-character key, unless the user has switched those off. */
export function useCharacterKey(keys: RegExp, action: (key: string) => void): void {
  const { characterKeys } = useSettings();
  useKeyDown((event) => {
    if (!characterKeys || event.repeat || !keys.test(event.key)) return;
    event.preventDefault();
    action(event.key.toLowerCase());
  });
}
