import type { LucideIcon } from 'lucide-react';

/** What the help says of some keys. */
export interface KeyHelp {
  readonly label: string;
  /** As `event.key` names them, with capital letters: `ArrowRight`, `Space`, `Shift+D`, `?`. */
  readonly keys: readonly string[];
  /** What the help and the tooltip say, if the label is not enough. */
  readonly help?: string;
}

/**
 * One thing that a user can do. Its key, its button and its line of help all come from here:
 * `{ label: 'Last step', keys: ['End'], run: (player) => player.seek(Infinity) }`.
 */
export interface Action<Target> extends KeyHelp {
  readonly icon?: LucideIcon;
  /** Whether a held key does it again and again. */
  readonly repeats?: true;
  /** `key` is the one that was pressed, if any was. */
  readonly run: (target: Target, key?: string) => void;
}

export interface IconAction<Target> extends Action<Target> {
  readonly icon: LucideIcon;
}
