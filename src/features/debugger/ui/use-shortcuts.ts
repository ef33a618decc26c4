import type { Direction } from '../../../timeline/player-machine.ts';
import type { Square } from '../../../core/board.ts';
import { useSettings } from '../../../platform/storage/settings.ts';
import { useKeyDown } from '../../../ui/hooks/use-key-down.ts';
import { changeSpeed, jumpBy, type Player, seek, toggleBreakpoint, togglePlay } from './actions.ts';
import { jumpsOf } from './transport.tsx';
import type { Session } from './use-session.ts';

/** By the key's name, with letters as capitals. The direction is −1 with Shift. */
export type Shortcuts = Partial<Record<string, (direction: Direction) => void>>;

// A held key may step on and on, but should not flicker a switch.
const SWITCHES = [' ', 'A', 'B', 'F', 'F5', 'M', 'P', '?'];

export function useShortcuts(shortcuts: Shortcuts): void {
  const { characterKeys } = useSettings();
  useKeyDown((event) => {
    const isCharacter = /^\S$/.test(event.key);
    const key = isCharacter ? event.key.toUpperCase() : event.key;
    const action = shortcuts[key];
    if (!action || (isCharacter && !characterKeys)) return;
    // Escape must still close a menu.
    if (key !== 'Escape') event.preventDefault();
    if (!event.repeat || !SWITCHES.includes(key)) action(event.shiftKey ? -1 : 1);
  });
}

export function playerKeys(player: Player, speed: number): Shortcuts {
  const forward = (): void => player.go({ type: 'step', direction: 1 });
  const back = (): void => player.go({ type: 'step', direction: -1 });
  const slower = (): void => changeSpeed(player, speed, -1);
  const faster = (): void => changeSpeed(player, speed, 1);
  return {
    ArrowRight: forward,
    PageDown: forward,
    ArrowLeft: back,
    PageUp: back,
    Home: () => seek(player, 0),
    End: () => seek(player, Infinity),
    // Space pauses whichever way it is playing.
    ' ': (direction) => togglePlay(player, direction > 0 ? (player.playing ?? 1) : -1),
    '-': slower,
    '−': slower,
    '+': faster,
    '=': faster,
  };
}

/** `pointed` is the square under the pointer or the focus. */
export function debuggerKeys(session: Session, pointed: Square | null): Shortcuts {
  const keys = playerKeys(session, session.view.options.speed);
  for (const { key, type } of jumpsOf(session.timeline.source.method)) {
    keys[key] = (direction) => jumpBy(session, type, direction);
  }
  keys.B = (direction) =>
    toggleBreakpoint(
      session,
      pointed === null
        ? { kind: 'state', state: session.moment.state }
        : { kind: direction > 0 ? 'entered' : 'undone', square: pointed },
    );
  return keys;
}
