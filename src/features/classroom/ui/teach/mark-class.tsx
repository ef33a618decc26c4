import { Upload } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { type Assignment, assignmentKey } from '../../model/assignment/assignment.ts';
import { InputError } from '../../../../core/input-error.ts';
import { counted } from '../../../../text/words.ts';
import { assignmentsIn, type HandedIn, markClass } from '../../model/assignment/gradebook.ts';
import type { Variants } from '../../model/assignment/variants.ts';
import { readDropped, readResultFile } from '../assignment/result-files.ts';
import { FileButton } from '../../../../ui/controls/file-button.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import { useJob } from '../../../../ui/hooks/use-job.ts';
import { describeAssignment } from '../../model/assignment/assignment-text.ts';
import { OpenAssignment } from '../assignment/open-assignment.tsx';
import { ClassResults } from './class-results.tsx';
import { useFileDrop } from './use-file-drop.ts';
import shared from '../../../../ui/shared.module.css';
import teachCardStyles from './teach-card.module.css';
import styles from './mark-class.module.css';

interface Props {
  readonly assignment: Assignment;
  /** Null while they are being drawn. */
  readonly variants: Variants | InputError | null;
  /** False while the assignment is only what the files say. */
  readonly isSet: boolean;
  readonly files: readonly HandedIn[];
  readonly onAdd: (files: readonly HandedIn[]) => void;
  readonly onClear: () => void;
  readonly onChoose: (assignment: Assignment) => void;
}

export function MarkClass({
  assignment,
  variants,
  isSet,
  files,
  onAdd,
  onClear,
  onChoose,
}: Props): ReactNode {
  const dragging = useFileDrop((dropped) => void readDropped(dropped).then(onAdd));
  // The table would otherwise appear out of sight.
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (files.length > 0) section.current?.scrollIntoView();
  }, [files]);

  const claimed = assignmentsIn(files);
  const others = claimed.filter(
    (other) => assignmentKey(other.assignment) !== assignmentKey(assignment),
  );
  return (
    <section
      ref={section}
      data-has-files={files.length > 0 || undefined}
      className={classes(shared.card, teachCardStyles.teachCard)}
      aria-labelledby="mark-class"
    >
      <h2 id="mark-class">Mark a class</h2>
      <p>
        Each file’s answers are replayed against that student’s variant.{' '}
        <b>This checks the work. It cannot prove who did it,</b> or that it was a first try.
      </p>
      <div className={styles.dropZone} data-dragging={dragging || undefined}>
        Drop the result files, or their folder, anywhere on this page. They stay on this computer.
        <FileButton
          multiple
          onFiles={(chosen) =>
            void Promise.all(chosen.map((file) => readResultFile(file))).then(onAdd)
          }
        >
          <Upload aria-hidden="true" />
          Choose result files
        </FileButton>
        {files.length > 0 && (
          <Button onClick={onClear}>Clear {counted(files.length, 'file')}</Button>
        )}
      </div>
      {files.length === 0 && (
        <OpenAssignment
          label="To mark an earlier assignment, you can paste its link"
          onOpen={onChoose}
        />
      )}
      {!isSet && claimed.length > 0 && (
        <Notice kind="info">
          Marking the assignment that most of these files name. Check that it is the one you set:{' '}
          <Described assignment={assignment} />
        </Notice>
      )}
      {others.map((other) => (
        <Notice key={assignmentKey(other.assignment)} kind="warning">
          Another assignment has {counted(other.files, 'file')} here:{' '}
          <Described assignment={other.assignment} />{' '}
          <Button small onClick={() => onChoose(other.assignment)}>
            Mark that one instead
          </Button>
        </Notice>
      ))}
      {files.length > 0 &&
        (variants instanceof InputError ? (
          <Notice kind="warning">Nothing is marked, as the assignment above cannot be set.</Notice>
        ) : variants ? (
          <Marking key={assignmentKey(assignment)} variants={variants} files={files} />
        ) : (
          <p>Marking…</p>
        ))}
    </section>
  );
}

function Described({ assignment }: { assignment: Assignment }): ReactNode {
  return (
    <>
      {assignment.title && (
        <b>
          <bdi>{assignment.title}</bdi>.{' '}
        </b>
      )}
      {describeAssignment(assignment)} Seed {assignment.seed}.
    </>
  );
}

function Marking({ variants, files }: Pick<Props, 'files'> & { variants: Variants }): ReactNode {
  const gradebook = useJob(useCallback(() => markClass(variants, files), [variants, files]));
  return gradebook ? <ClassResults gradebook={gradebook} /> : <p>Marking…</p>;
}
