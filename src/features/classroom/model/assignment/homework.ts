import { attemptJob, InputError } from '../../../../core/input-error.ts';
import type { Job } from '../../../../core/run.ts';
import { nameKey } from '../../../../core/typed-text.ts';
import { message } from '../../../../text/say.ts';
import type { AttemptRecord } from '../../../practice/model/index.ts';
import { assignmentKey, parseAssignment } from './assignment.ts';
import { describeResult } from './assignment-text.ts';
import type { Result } from './result-file.ts';
import { variantsOf } from './variants.ts';

/** One student's part in an assignment. There is one stored attempt for each. */
export type Homework = Pick<Result, 'assignment' | 'name'>;

export function homeworkKey({ assignment, name }: Homework): string {
  return `${assignmentKey(assignment)}&${new URLSearchParams({ name: nameKey(name) }).toString()}`;
}

/** The name comes back in capitals and without spaces. Throws an InputError if the key is bad. */
export function parseHomeworkKey(key: string): Homework {
  const { name, ...fields } = Object.fromEntries(new URLSearchParams(key));
  if (!name)
    throw new InputError(
      'name',
      message({ defaultMessage: 'This homework has no student’s name.' }),
    );
  return { assignment: parseAssignment(fields), name };
}

/** How far each of a student's attempts has got. The task has to be drawn first. */
export function* describeHomework(
  homework: Homework,
  attempts: readonly AttemptRecord[],
): Job<string[]> {
  const variants = yield* attemptJob(variantsOf(homework.assignment));
  return attempts.map(({ events }) =>
    variants instanceof InputError
      ? variants.message
      : describeResult(variants, { ...homework, events }),
  );
}
