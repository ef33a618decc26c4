import * as v from 'valibot';
import { Saved } from '../../../platform/storage/saved.ts';
import { useStore } from '../../../platform/storage/store.ts';
import { type LessonProgress, lessonsSchema } from '../model/lesson-progress.ts';

const saved = new Saved('lessons', {
  what: 'Your progress in the lessons',
  version: 1,
  schema: v.object({ solved: lessonsSchema }),
});

export function lessonProgress(): LessonProgress {
  return saved.get()?.solved ?? {};
}

export function useLessonProgress(): LessonProgress {
  return useStore(saved)?.solved ?? {};
}

/** Keeps every answer that is here already, and returns how many are new. */
export function addSolved(more: LessonProgress): number {
  const solved = new Map(Object.entries(lessonProgress()));
  let added = 0;
  for (const [slug, ids] of Object.entries(more)) {
    const before = solved.get(slug) ?? [];
    const after = [...new Set([...before, ...ids])];
    added += after.length - before.length;
    solved.set(slug, after);
  }
  if (added > 0) saved.save({ solved: Object.fromEntries(solved) });
  return added;
}

export function forgetLesson(slug: string): void {
  saved.save({ solved: { ...lessonProgress(), [slug]: [] } });
}
