import { type ReactNode, useCallback, useId } from 'react';
import { say } from '../../../text/say.ts';
import { useJob } from '../../../ui/hooks/use-job.ts';
import { describeProgress } from '../model/progress-text.ts';
import type { Rivals, Spare } from '../model/work.ts';
import { TaskTitle } from './task-title.tsx';
import styles from './attempt-choice.module.css';

const SOURCES: Readonly<Record<Spare['from'], string>> = {
  file: say({ defaultMessage: 'The attempt from the file' }),
  browser: say({ defaultMessage: 'The attempt that you used before' }),
};

interface Props {
  readonly rivals: Rivals;
  /** Null for the attempt in use. */
  readonly chosen: Spare | null;
  readonly onChoose: (spare: Spare | null) => void;
}

/** The attempts at one task, each with how far it has got. */
export function AttemptChoice({ rivals, chosen, onChoose }: Props): ReactNode {
  const name = useId();
  const progress = useJob(
    useCallback(() => describeProgress([rivals.inUse, ...rivals.spares]), [rivals]),
  );
  return (
    <fieldset className={styles.attemptChoice} aria-busy={progress === null}>
      <legend>
        <TaskTitle of={rivals.inUse} />
      </legend>
      {[null, ...rivals.spares].map((spare, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            checked={spare === chosen}
            onChange={() => onChoose(spare)}
          />
          <b>
            {spare
              ? SOURCES[spare.from]
              : say({ defaultMessage: 'The attempt that you are using now' })}
          </b>
          <span>{progress?.[index]}</span>
        </label>
      ))}
    </fieldset>
  );
}
