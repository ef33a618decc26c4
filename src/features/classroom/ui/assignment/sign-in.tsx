import type { ReactNode } from 'react';
import { parseName } from '../../../../core/typed-text.ts';
import { say } from '../../../../text/say.ts';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import { UserText } from '../../../../ui/controls/user-text.tsx';
import { rich } from '../../../../ui/rich.tsx';
import { describeAssignment, describeScoring } from '../../model/assignment/assignment-text.ts';
import type { Variants } from '../../model/assignment/variants.ts';
import { OneFieldForm } from './one-field-form.tsx';
import { ResumeFromFile } from './resume-from-file.tsx';
import shared from '../../../../ui/shared.module.css';
import assignmentCardStyles from './assignment-card.module.css';
import styles from './sign-in.module.css';

interface Props {
  readonly variants: Variants;
  /** Who worked on it last in this tab. */
  readonly lastName: string | null;
  readonly mayBeCut: boolean;
  readonly onName: (name: string) => void;
}

export function SignIn({ variants, lastName, mayBeCut, onName }: Props): ReactNode {
  const { assignment, points, count } = variants;
  return (
    <main className={classes(shared.card, assignmentCardStyles.assignmentCard)}>
      {mayBeCut && (
        <Notice kind="warning">
          {rich({
            defaultMessage:
              '<b>This link may have been cut short.</b> If so, this is not the assignment that your teacher set, and your work will not count for that one. Copy the whole link again, or ask your teacher.',
          })}
        </Notice>
      )}
      <h2>
        {assignment.title ? (
          <UserText>{assignment.title}</UserText>
        ) : (
          say({ defaultMessage: 'Assignment' })
        )}
      </h2>
      <p>{describeAssignment(assignment)}</p>
      <p>
        {say(
          { defaultMessage: 'You can earn {points, plural, one {# point} other {# points}}.' },
          { points },
        )}{' '}
        {describeScoring(assignment)}{' '}
        {say({ defaultMessage: 'At the end, save your result file and send it to your teacher.' })}
      </p>
      {lastName !== null && (
        <>
          <h3>{say({ defaultMessage: 'Who is working now?' })}</h3>
          <Button className={styles.carryOn} onClick={() => onName(lastName)}>
            <span>
              {rich(
                { defaultMessage: 'Continue as {name}' },
                { name: <UserText>{lastName}</UserText> },
              )}
            </span>
          </Button>
        </>
      )}
      <OneFieldForm
        large
        label={
          lastName === null
            ? say({ defaultMessage: 'Your name' })
            : say({ defaultMessage: 'Your name, if you are someone else' })
        }
        action={say({ defaultMessage: 'Begin' })}
        autoCapitalize="words"
        onSubmit={(text) => onName(parseName(text))}
      />
      <small>
        {count > 1
          ? say({
              defaultMessage:
                'Type your name as your teacher knows it, because it decides which task you get.',
            })
          : say({ defaultMessage: 'Type your name as your teacher knows it.' })}{' '}
        {say({
          defaultMessage:
            'The same name brings back the work that you left in this browser. Safari may delete that work if you do not come back for seven days, so save your result file whenever you stop.',
        })}
      </small>
      <ResumeFromFile variants={variants} onName={onName} />
    </main>
  );
}
