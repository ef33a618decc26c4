import type { TaskFields } from '../../core/task.ts';
import type { Aids, PracticeView } from './address.ts';

/** What the Practice page gives each of its modes. */
export interface ModeProps extends PracticeView {
  readonly setAids: (change: Partial<Aids>) => void;
  /** Opens the task that differs from this one in these fields. False if they are refused. */
  readonly changeTask: (change: TaskFields) => boolean;
}
