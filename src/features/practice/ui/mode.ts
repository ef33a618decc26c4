import type { ReactNode } from 'react';
import type { TaskFields } from '../model/task.ts';
import type { AttemptRecord, PracticeEvent } from '../model/attempt.ts';
import type { Saved } from '../../../platform/storage/saved.ts';
import type { Aids, PracticeView } from './practice-address.ts';

/** What an assignment fixes. Its exercise has no options, no shortcuts and no starting over. */
export interface Assigned {
  /** Where the attempt is kept, apart from Practice's own. */
  readonly saved: Saved<AttemptRecord>;
  readonly hints: boolean;
  readonly permits: (event: PracticeEvent) => boolean;
  /** The page's address, looking at this slip or at none. */
  readonly addressOf: (slip?: number) => string;
  /** Shown in place of the answers when the task is over. */
  readonly handIn: ReactNode;
}

/** What a page gives each of Practice's modes. */
export interface ModeProps extends PracticeView {
  readonly assigned?: Assigned;
  readonly setAids: (change: Partial<Aids>) => void;
  /** Opens the task that differs from this one in these fields. False if they are refused. */
  readonly changeTask: (change: TaskFields) => boolean;
}

export function offersHints({ assigned }: ModeProps): boolean {
  return assigned?.hints ?? true;
}
