import type { Direction } from '../../../machines/player.ts';
import type { Square } from '../../core/board.ts';
import { useSettings } from '../../services/settings.ts';
import { useKeyDown } from '../../views/hooks/use-key-down.ts';
import { changeSpeed, jumpBy, seek, toggleBreakpoint, togglePlay } from './actions.ts';
import { jumpsOf } from './transport.tsx';
import type { Session } from './use-session.ts';

interface Targets {
  readonly session: Session;
  /** The square under the pointer or the focus. */
  readonly pointed: Square | null;
  readonly onHelp: () => void;
  readonly onEscape: () => void;
}

type Action = () => void;

export function useShortcuts(targets: Targets): void {
  const { characterKeys } = useSettings();
  useKeyDown((event) => {
    if (event.key === 'Escape') targets.onEscape();

    const direction = event.shiftKey ? -1 : 1;
    const action =
      namedKeyAction(event.key, direction, targets.session) ??
      (characterKeys ? characterAction(event.key.toUpperCase(), direction, targets) : undefined);
    if (!action) return;
    event.preventDefault();
    // A held key may step on and on, but should not flicker a switch.
    if (!event.repeat || !' bB?'.includes(event.key)) action();
  });
}

function namedKeyAction(key: string, direction: Direction, session: Session): Action | undefined {
  const forward = (): void => session.go({ type: 'step', direction: 1 });
  const back = (): void => session.go({ type: 'step', direction: -1 });
  const actions: Partial<Record<string, Action>> = {
    ArrowRight: forward,
    PageDown: forward,
    ArrowLeft: back,
    PageUp: back,
    Home: () => seek(session, 0),
    End: () => seek(session, Infinity),
    // Space pauses whichever way it is playing.
    ' ': () => togglePlay(session, direction > 0 ? (session.playing ?? 1) : -1),
  };
  return actions[key];
}

function characterAction(key: string, direction: Direction, targets: Targets): Action | undefined {
  const { session, pointed, onHelp } = targets;
  const jump = jumpsOf(session.timeline.method).find((each) => each.key === key);
  if (jump) return () => jumpBy(session, jump.type, direction);
  const actions: Partial<Record<string, Action>> = {
    B: () => {
      const kind = direction > 0 ? 'entered' : 'undone';
      toggleBreakpoint(
        session,
        pointed === null
          ? { kind: 'state', state: session.moment.state }
          : { kind, square: pointed },
      );
    },
    '-': () => changeSpeed(session, -1),
    '−': () => changeSpeed(session, -1),
    '+': () => changeSpeed(session, 1),
    '=': () => changeSpeed(session, 1),
    '?': onHelp,
  };
  return actions[key];
}
