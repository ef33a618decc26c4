import { type Assignment, assignmentKey } from '../../model/assignment/assignment.ts';
import { homeworkKey } from '../../model/assignment/homework.ts';
import type { AttemptRecord } from '../../../practice/model/index.ts';
import { allAttempts, storedAttempt } from '../../../practice/index.ts';
import type { Saved } from '../../../../platform/storage/saved.ts';
import { withSession } from '../../../../platform/storage/session.ts';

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
  return withSession((session) => session.getItem(STUDENT + assignmentKey(assignment)));
}

export function keepStudentInTab(assignment: Assignment, name: string | null): void {
  const key = STUDENT + assignmentKey(assignment);
  withSession((session) => (name === null ? session.removeItem(key) : session.setItem(key, name)));
}
