import { lessonProgress } from '../../lessons/index.ts';
import { type AttemptRecord, continues } from '../../practice/model/index.ts';
import { allAttempts, savedAttempt } from '../../practice/index.ts';
import { printProgress, type Progress } from '../model/progress-file.ts';

export function exportProgress(): { text: string; count: number } {
  const { attempts, unreadable } = allAttempts();
  return { text: printProgress(attempts, unreadable, lessonProgress()), count: attempts.size };
}

/** Takes each attempt that loses nothing here. Those that would are returned for the user to decide. */
export function importProgress(attempts: Progress['attempts']): Progress['attempts'] {
  const conflicts = new Map<string, AttemptRecord>();
  for (const [key, theirs] of attempts) {
    const ours = savedAttempt(key).get() ?? { events: [] };
    if (continues(theirs, ours)) savedAttempt(key).save(theirs);
    else if (!continues(ours, theirs)) conflicts.set(key, theirs);
  }
  return conflicts;
}
