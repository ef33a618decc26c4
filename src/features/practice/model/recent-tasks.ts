import { attempt, InputError } from '../../../core/input-error.ts';
import { parseTask, parseTaskKey, type PracticeMode, printTask, type Task } from './task.ts';

/** The tasks that have these keys, once each and in order. A key that names no task is left out. */
export function tasksOf(keys: readonly string[]): Task[] {
  return [...new Set(keys)]
    .map((key) => attempt(() => parseTaskKey(key)))
    .filter((task): task is Task => !(task instanceof InputError));
}

/** Where a mode's tab leads: to the latest work in that mode on this board, or else to a new task. */
export function taskInMode(present: Task, mode: PracticeMode, recent: readonly Task[]): Task {
  const { board, start } = printTask(present);
  return (
    recent.find((task) => task.mode === mode && printTask(task).board === board) ??
    parseTask({ mode, board, start })
  );
}
