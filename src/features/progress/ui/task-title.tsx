import type { ReactNode } from 'react';
import { linkTo } from '../../../platform/address/address.ts';
import { UserText } from '../../../ui/controls/user-text.tsx';
import { rich } from '../../../ui/rich.tsx';
import { describeTask, linkFields, parseHomeworkKey } from '../../classroom/model/index.ts';
import { describeAttempt, parseTaskKey } from '../../practice/model/index.ts';
import type { Attempt } from '../model/work.ts';

/** Homework links to its assignment, since the student may not have the link on this computer. */
export function TaskTitle({ of: { kind, key } }: { of: Attempt }): ReactNode {
  if (kind === 'practice') return describeAttempt(parseTaskKey(key), { events: [] }).title;
  const { assignment, name } = parseHomeworkKey(key);
  const title = (
    <a href={linkTo('assignment', linkFields(assignment))}>
      {assignment.title ? <UserText>{assignment.title}</UserText> : describeTask(assignment)}
    </a>
  );
  return rich(
    { defaultMessage: 'Homework by {name}: {title}' },
    { name: <UserText>{name}</UserText>, title },
  );
}
