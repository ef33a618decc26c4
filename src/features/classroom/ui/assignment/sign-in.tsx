import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { continues } from '../../../practice/model/index.ts';
import { attempt, InputError } from '../../../../core/input-error.ts';
import { parseName } from '../../../../core/typed-text.ts';
import { counted } from '../../../../text/words.ts';
import type { Result } from '../../model/assignment/result-file.ts';
import { markResult } from '../../model/assignment/gradebook.ts';
import type { Variants } from '../../model/assignment/variants.ts';
import { savedWork } from './assignment-work.ts';
import { readResultFile } from './result-files.ts';
import { FileButton } from '../../../../ui/controls/file-button.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import {
  describeAssignment,
  describeScoring,
  pointName,
} from '../../model/assignment/assignment-text.ts';
import { OneFieldForm } from './one-field-form.tsx';
import shared from '../../../../ui/shared.module.css';
import assignmentCardStyles from './assignment-card.module.css';
import styles from './sign-in.module.css';

interface Props {
  readonly variants: Variants;
  readonly onName: (name: string) => void;
}

export function SignIn({ variants, onName }: Props): ReactNode {
  const { assignment, points, count } = variants;
  // A file that was refused, or one that would overwrite other answers.
  const [held, setHeld] = useState<InputError | Result | null>(null);

  const takeUp = ({ name, events }: Result): void => {
    savedWork(assignment, name).save({ events });
    onName(name);
  };
  const resume = async (file: File): Promise<void> => {
    const { result } = await readResultFile(file);
    if (result instanceof InputError) return setHeld(result);
    const mark = attempt(() => markResult(variants, result));
    if (mark instanceof InputError) return setHeld(mark);
    const here = savedWork(assignment, result.name).get() ?? { events: [] };
    if (continues(result, here)) takeUp(result);
    else if (continues(here, result)) onName(result.name);
    else setHeld(result);
  };

  return (
    <main className={classes(shared.card, assignmentCardStyles.assignmentCard)}>
      <h2 dir="auto">{assignment.title || 'Assignment'}</h2>
      <p>{describeAssignment(assignment)}</p>
      <p>
        That is {counted(points, pointName(assignment))}. {describeScoring(assignment)} At the end,
        save your result file and send it to your teacher.
      </p>
      <OneFieldForm
        large
        label="Your name"
        action="Begin"
        autoCapitalize="words"
        onSubmit={(text) => onName(parseName(text))}
      />
      <small>
        Type it as your teacher knows it{count > 1 && ': it decides your variant'}. The same name,
        in any case and spacing, brings back the work that you left in this browser.
      </small>
      <div className={classes(shared.row, styles.resume)}>
        Began on another computer?
        <FileButton onFiles={([file]) => void resume(file)}>
          <Upload aria-hidden="true" />
          Continue from a result file
        </FileButton>
      </div>
      {held instanceof InputError && <Notice kind="error">{held.message}</Notice>}
      {held && !(held instanceof InputError) && (
        <Notice kind="error">
          This browser has other answers by <bdi>{held.name}</bdi>.{' '}
          <Button small onClick={() => onName(held.name)}>
            Keep those
          </Button>{' '}
          <Button small onClick={() => takeUp(held)}>
            Use the file’s instead
          </Button>
        </Notice>
      )}
    </main>
  );
}
