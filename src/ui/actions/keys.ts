import { say } from '../../text/say.ts';
import type { KeyHelp } from './action.ts';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const PRINTED: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: say({ defaultMessage: 'PgUp', description: 'A key' }),
  PageDown: say({ defaultMessage: 'PgDn', description: 'A key' }),
  Escape: say({ defaultMessage: 'Esc', description: 'A key' }),
  Home: say({ defaultMessage: 'Home', description: 'A key' }),
  End: say({ defaultMessage: 'End', description: 'A key' }),
  Space: say({ defaultMessage: 'Space', description: 'A key' }),
  Shift: say({ defaultMessage: 'Shift', description: 'A key' }),
  '-': '−',
};

/** A Latin letter is itself, wherever the layout puts it. Any other letter counts as the one on its key cap. */
export function keyName({ key, code }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^[\p{L}\p{M}]$/u.test(key) && /^Key[A-Z]$/.test(code) ? code.slice(3) : key;
}

/** The first action with this key. Shift counts only if some action asks for it. */
export function actionFor<Keyed extends KeyHelp>(
  actions: readonly Keyed[],
  press: KeyPress,
): Keyed | undefined {
  const name = keyName(press);
  const find = (wanted: string): Keyed | undefined =>
    actions.find(({ keys }) => keys.includes(wanted));
  return (press.shiftKey ? find(`Shift+${name}`) : undefined) ?? find(name);
}

/** A key as it is printed on a button's tip or in the help. */
export function printKey(name: string): string {
  return name.replace(/\w{2,}|^-$/g, (part) => PRINTED[part] ?? part);
}
