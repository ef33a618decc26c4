import type { ReactNode } from 'react';
import { ButtonLink } from '../../../../ui/controls/button.tsx';
import { StackedField } from '../../../../ui/controls/field.tsx';
import type { Assignment } from '../../model/assignment/assignment.ts';
import { CopyButton } from '../../../../ui/controls/copy-button.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import { ASSIGNMENT_ADDRESS } from '../assignment/assignment-address.ts';
import { isFile, isLocal, wholeLink } from '../../../../platform/this-copy.ts';
import styles from './student-link.module.css';

interface Props {
  readonly assignment: Assignment;
  /** The link is being copied or opened, so this is now the assignment that was set. */
  readonly onTaken: () => void;
}

export function StudentLink({ assignment, onTaken }: Props): ReactNode {
  const code = ASSIGNMENT_ADDRESS.link({ assignment });
  const [what, text] = isFile() ? ['code', code] : ['link', wholeLink(code)];
  return (
    <>
      <div className={styles.studentLink}>
        <StackedField className={styles.field}>
          The students’ {what}
          <input
            type="text"
            readOnly
            onCopy={onTaken}
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </StackedField>
        <CopyButton
          className={styles.action}
          label={`Copy the students’ ${what}`}
          text={() => {
            onTaken();
            return text;
          }}
        />
        <ButtonLink small className={styles.action} href={code} onClick={onTaken}>
          Try it
        </ButtonLink>
      </div>
      {isLocal() && (
        <Notice kind="info">
          Knightstep is running from {isFile() ? 'a file on ' : ''}this computer, so others cannot
          open a link to it. Send students this {what}. In their own copy they go to Practice,
          choose “Open an assignment” and paste it.
        </Notice>
      )}
    </>
  );
}
