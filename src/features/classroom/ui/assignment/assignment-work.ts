import { type Assignment, assignmentKey } from '../../model/assignment/assignment.ts';
import { homeworkKey } from '../../model/assignment/homework.ts';
import type { AttemptRecord } from '../../../practice/model/index.ts';
import { allAttempts, storedAttempt } from '../../../practice/index.ts';
import type { Saved } from '../../../../platform/storage/saved.ts';

const HOMEWORK = 'assignment:';

export function savedHomework(key: string): Saved<AttemptRecord> {
  return storedAttempt(HOMEWORK + key);
}

export function allHomework(): ReturnType<typeof allAttempts> {
  return allAttempts(HOMEWORK);
}

/** One attempt for each student and assignment, so that a computer can be shared. */
export function savedWork(assignment: Assignment, name: string): Saved<AttemptRecord> {
  return savedHomework(homeworkKey({ assignment, name }));
}

// The last name is kept by tab, so that after a reload one press carries on.
const STUDENT = 'knightstep.student:';

export function studentInTab(assignment: Assignment): string | null {
  try {
    return sessionStorage.getItem(STUDENT + assignmentKey(assignment));
  } catch {
    return null;
  }
}

export function keepStudentInTab(assignment: Assignment, name: string | null): void {
  try {
    if (name === null) sessionStorage.removeItem(STUDENT + assignmentKey(assignment));
    else sessionStorage.setItem(STUDENT + assignmentKey(assignment), name);
  } catch {
    // With storage blocked, the name must be typed again after a reload.
  }
}
