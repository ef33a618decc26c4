import { type ReactNode, useState } from 'react';
import { say } from '../../../text/say.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Contained } from '../../../ui/controls/contained.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { rich } from '../../../ui/rich.tsx';
import { describeImport, type Imported } from '../model/progress-text.ts';
import { type Change, type Rivals, rivalsIn, type Spare, taskIdOf } from '../model/work.ts';
import { AttemptChoice } from './attempt-choice.tsx';
import { storedWork } from './stored-progress.ts';
import { TaskTitle } from './task-title.tsx';
import styles from './import-dialog.module.css';

interface Props {
  /** Null when the student has come back only to choose. */
  readonly imported: Imported | null;
  readonly onChoose: (spares: readonly Spare[]) => void;
  readonly onClose: () => void;
}

/** What an import changed, and a choice for each task that now has more than one attempt. */
export function ImportDialog({ imported, onChoose, onClose }: Props): ReactNode {
  const [tasks] = useState(() => rivalsIn(storedWork()));
  const [chosen, setChosen] = useState<ReadonlyMap<Rivals, Spare | null>>(new Map());
  const tasksThatWere = (wanted: Change['outcome']): Change[] =>
    imported?.changes.filter(({ outcome }) => outcome === wanted) ?? [];
  return (
    <Dialog
      title={
        imported
          ? say({ defaultMessage: 'What the import changed' })
          : say({ defaultMessage: 'Choose between attempts' })
      }
      onClose={onClose}
    >
      <div className={styles.importDialog}>
        <Contained>
          {imported && <p>{describeImport(imported)}</p>}
          <TaskList
            heading={say({ defaultMessage: 'New in this browser' })}
            changes={tasksThatWere('added')}
          />
          <TaskList
            heading={say({ defaultMessage: 'Brought up to date' })}
            changes={tasksThatWere('carriedOn')}
          />
          {tasks.length > 0 && (
            <>
              <p>
                {rich({
                  defaultMessage:
                    '<b>Which attempt do you want to continue?</b> The other one is not deleted. You can change to it later with “Choose between attempts”.',
                })}
              </p>
              {tasks.map((rivals) => (
                <AttemptChoice
                  key={taskIdOf(rivals.inUse)}
                  rivals={rivals}
                  chosen={chosen.get(rivals) ?? null}
                  onChoose={(spare) => setChosen(new Map(chosen).set(rivals, spare))}
                />
              ))}
              <Button
                variant="primary"
                className={styles.confirm}
                onClick={() => onChoose([...chosen.values()].filter((spare) => spare !== null))}
              >
                {say({ defaultMessage: 'Use my choices' })}
              </Button>
            </>
          )}
        </Contained>
      </div>
    </Dialog>
  );
}

function TaskList({
  heading,
  changes,
}: {
  heading: string;
  changes: readonly Change[];
}): ReactNode {
  if (changes.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <ul>
        {changes.map(({ attempt }, index) => (
          <li key={index}>
            <TaskTitle of={attempt} />
          </li>
        ))}
      </ul>
    </section>
  );
}
