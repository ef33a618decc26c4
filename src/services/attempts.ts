import { ATTEMPT_VERSION, type AttemptRecord, attemptSchema } from '../formats/attempt.ts';
import { printProgress, type Progress } from '../formats/progress-file.ts';
import { listSaved, Saved, type SavedFormat } from './saved.ts';

const NAME = 'attempt:';
const FORMAT: SavedFormat<AttemptRecord> = {
  what: 'One of your attempts',
  version: ATTEMPT_VERSION,
  schema: attemptSchema,
};

// Kept for the life of the page, so that moving between tasks loses nothing even without storage.
const opened = new Map<string, Saved<AttemptRecord>>();

export function savedAttempt(taskKey: string): Saved<AttemptRecord> {
  const saved = opened.get(taskKey) ?? new Saved(NAME + taskKey, FORMAT);
  opened.set(taskKey, saved);
  return saved;
}

export function exportProgress(): { text: string; count: number } {
  const { names, unreadable } = listSaved(NAME, FORMAT);
  const attempts = new Map<string, AttemptRecord>();
  for (const key of [...names.map((name) => name.slice(NAME.length)), ...opened.keys()]) {
    const record = savedAttempt(key).get();
    if (record && record.events.length > 0) attempts.set(key, record);
  }
  return { text: printProgress(attempts, unreadable), count: attempts.size };
}

function continues(later: AttemptRecord, earlier: AttemptRecord): boolean {
  return (
    JSON.stringify(later.events.slice(0, earlier.events.length)) === JSON.stringify(earlier.events)
  );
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
