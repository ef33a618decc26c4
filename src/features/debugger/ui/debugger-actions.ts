import { Bookmark, Presentation, Share2 } from 'lucide-react';
import type { Square } from '../../../core/board.ts';
import type { Method } from '../../../methods/method.ts';
import { setFullScreen } from '../../../platform/full-screen.ts';
import type { Action, IconAction } from '../../../ui/actions/action.ts';
import { PLAYER_ACTIONS } from '../../../ui/player/player-actions.ts';
import type { DialogName } from './dialogs.tsx';
import { bothWays, jumpsOf } from './jumps.ts';
import { toggleBreakpoint } from './session-changes.ts';
import type { Session } from './use-session.ts';

/** What the debugger's actions work on. */
export interface Bench extends Session {
  /** The square under the pointer or the focus. */
  readonly pointed: Square | null;
  readonly openDialog: (name: DialogName) => void;
  readonly stopPickingStart: () => void;
}

function breakHere(bench: Bench, kind: 'entered' | 'undone'): void {
  const { pointed, moment } = bench;
  toggleBreakpoint(
    bench,
    pointed === null ? { kind: 'state', state: moment.state } : { kind, square: pointed },
  );
}

export const DIALOG_ACTIONS = {
  bookmarks: {
    label: 'Bookmarks',
    keys: ['M'],
    icon: Bookmark,
    run: ({ openDialog }) => openDialog('bookmarks'),
  },
  share: { label: 'Share', keys: [], icon: Share2, run: ({ openDialog }) => openDialog('share') },
} as const satisfies Record<string, Action<Pick<Bench, 'openDialog'>>>;

export const PRESENT: IconAction<Session> = {
  label: 'Present',
  keys: ['P'],
  icon: Presentation,
  run({ view, open }) {
    open({ ...view, frame: null, presentation: { ...view.presentation, layout: 'present' } });
    setFullScreen(true);
  },
};

/** Every action that the debugger has for this method, in the order of its help. */
export function debuggerActions(method: Method): Action<Bench>[] {
  return [
    ...Object.values(PLAYER_ACTIONS),
    ...bothWays(jumpsOf(method)),
    {
      label: 'Breakpoint on the square pointed at, or else on this state',
      keys: ['B'],
      run: (bench) => breakHere(bench, 'entered'),
    },
    {
      label: 'Breakpoint on undoing the square pointed at',
      keys: ['Shift+B'],
      run: (bench) => breakHere(bench, 'undone'),
    },
    PRESENT,
    DIALOG_ACTIONS.bookmarks,
    { label: 'Stop picking the start', keys: ['Escape'], run: (bench) => bench.stopPickingStart() },
  ];
}
