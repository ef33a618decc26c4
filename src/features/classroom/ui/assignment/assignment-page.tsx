import { type ReactNode, useState } from 'react';
import { useAddress } from '../../../../platform/address/use-address.ts';
import { classes } from '../../../../ui/classes.ts';
import { Notices } from '../../../../ui/controls/notices.tsx';
import { assignmentKey } from '../../model/assignment/assignment.ts';
import { InputError } from '../../../../core/input-error.ts';
import type { Variants } from '../../model/assignment/variants.ts';
import { keepStudentInTab, studentInTab } from './assignment-work.ts';
import { Contained } from '../../../../ui/controls/contained.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import type { Help } from '../../../../ui/frame/help-dialog.tsx';
import { ASSIGNED_KEYS } from '../../../practice/index.ts';
import { SiteHeader } from '../../../../ui/frame/site-header.tsx';
import { ASSIGNMENT_ADDRESS } from './assignment-address.ts';
import { OpenAssignment } from './open-assignment.tsx';
import { SignIn } from './sign-in.tsx';
import { StudentWork } from './student-work.tsx';
import { useVariants } from './use-variants.ts';
import shared from '../../../../ui/shared.module.css';
import assignmentCardStyles from './assignment-card.module.css';
import styles from './assignment-page.module.css';

const HELP: Help = {
  keys: ASSIGNED_KEYS,
  terms: [
    ['Your work', 'It is kept in this browser, under your name. Nothing is sent anywhere.'],
    ['Handing in', 'Press “Save result file”, and send that file to your teacher.'],
    ['Another computer', 'Save the file, open the link there, and continue from the file.'],
  ],
};

/** The student's side of an assignment. */
export function AssignmentPage(): ReactNode {
  const { view, errors, open, report } = useAddress(ASSIGNMENT_ADDRESS);
  const { assignment: chosen, slip } = view;

  const variants = useVariants(chosen);
  const faults = variants instanceof InputError ? [variants.message] : errors;
  return (
    <div className={classes(shared.page, styles.assignment)} data-mode={chosen?.mode}>
      <SiteHeader page="assignment" help={HELP} />
      <Notices className={styles.notices}>
        {faults.length > 0 && (
          <Notice kind="error" onDismiss={faults === errors ? () => report() : undefined}>
            {faults.join(' ')} If this link came from your teacher, ask for it again.
          </Notice>
        )}
      </Notices>
      {chosen && !variants ? (
        <main
          className={classes(shared.card, assignmentCardStyles.assignmentCard)}
          aria-busy="true"
        >
          <p>Opening the assignment…</p>
        </main>
      ) : variants === null || variants instanceof InputError ? (
        <main className={classes(shared.card, assignmentCardStyles.assignmentCard)}>
          <h2>Open an assignment</h2>
          <OpenAssignment
            large
            label="The link or code from your teacher"
            onOpen={(assignment) => open(() => ({ assignment }))}
          />
        </main>
      ) : (
        <Contained key={assignmentKey(variants.assignment)}>
          <Sitting variants={variants} slip={slip} />
        </Contained>
      )}
    </div>
  );
}

function Sitting({ variants, slip }: { variants: Variants; slip?: number }): ReactNode {
  const [name, setName] = useState(() => studentInTab(variants.assignment));
  const signAs = (student: string | null): void => {
    keepStudentInTab(variants.assignment, student);
    setName(student);
  };
  if (name === null) return <SignIn variants={variants} onName={signAs} />;
  return <StudentWork variants={variants} name={name} slip={slip} onLeave={() => signAs(null)} />;
}
