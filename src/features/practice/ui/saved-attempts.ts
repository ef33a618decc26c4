import * as v from 'valibot';
import { tasksOf } from '../model/recent-tasks.ts';
import type { Task } from '../model/task.ts';
import { ATTEMPT_VERSION, type AttemptRecord, attemptSchema } from '../model/attempt.ts';
import { listSaved, Saved, type SavedFormat } from '../../../platform/storage/saved.ts';
import { say } from '../../../text/say.ts';

const NAME = 'attempt:';
const FORMAT: SavedFormat<AttemptRecord> = {
  what: say({ defaultMessage: 'One of your attempts' }),
  version: ATTEMPT_VERSION,
  schema: attemptSchema,
};

// Kept for the life of the page, so that moving between tasks loses nothing even without storage.
const opened = new Map<string, Saved<AttemptRecord>>();

export function storedAttempt(name: string): Saved<AttemptRecord> {
  const saved = opened.get(name) ?? new Saved(name, FORMAT);
  opened.set(name, saved);
  return saved;
}

export function savedAttempt(taskKey: string): Saved<AttemptRecord> {
  return storedAttempt(NAME + taskKey);
}

/** Every attempt that has begun, by task key, and the stored text that could not be read. */
export function allAttempts(prefix: string = NAME): {
  attempts: Map<string, AttemptRecord>;
  unreadable: Record<string, string>;
} {
  const { names, unreadable } = listSaved(prefix, FORMAT);
  const attempts = new Map<string, AttemptRecord>();
  for (const name of [...names, ...opened.keys()].filter((each) => each.startsWith(prefix))) {
    const record = storedAttempt(name).get();
    if (record && record.events.length > 0) attempts.set(name.slice(prefix.length), record);
  }
  return { attempts, unreadable };
}

// The order is kept apart from the attempts, whose format is also that of the progress file.
const recent = new Saved('recent-tasks', {
  what: say({ defaultMessage: 'The order of your attempts' }),
  version: 1,
  schema: v.object({ keys: v.array(v.string()) }),
});

export function noteWorkOn(taskKey: string): void {
  const keys = recent.get()?.keys ?? [];
  if (keys[0] !== taskKey) recent.save({ keys: [...new Set([taskKey, ...keys])] });
}

export function lastTask(): Task | undefined {
  return tasksOf(recent.get()?.keys.slice(0, 1) ?? []).at(0);
}

/** The tasks that have been worked on, latest first. Imported ones come last until they are taken up. */
export function recentTasks(): Task[] {
  return tasksOf([...(recent.get()?.keys ?? []), ...allAttempts().attempts.keys()]);
}
