import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Board } from '../../core/board.ts';
import { phraseText } from '../../methods/narration.ts';
import type { OptionRow } from '../../methods/sheet.ts';
import { say } from '../../text/say.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/button.tsx';
import { Empty } from '../controls/empty.tsx';
import { pointsAt } from '../pointing.ts';
import { PhraseView } from './narration-view.tsx';
import shared from '../shared.module.css';
import styles from './option-list.module.css';

interface Props {
  readonly board: Board;
  readonly options: readonly OptionRow[];
  readonly onTake: (id: string) => void;
}

export function OptionList({ board, options, onTake }: Props): ReactNode {
  if (options.length === 0)
    return (
      <Empty>
        {say({
          defaultMessage:
            'There is no choice at this step. When there is one, you can try a different choice here.',
        })}
      </Empty>
    );
  // The one taken comes first, so that it is in view however many there are.
  const rows = options.toSorted((a, b) => Number(b.taken) - Number(a.taken));
  return (
    <ol className={classes(styles.optionList, shared.fill, shared.scrolls)} tabIndex={0}>
      {rows.map(({ id, square, label, remark, taken }) => (
        <li key={id} data-option={id} aria-current={taken || undefined} {...pointsAt(square)}>
          <span>
            <PhraseView board={board} phrase={label} /> <small>{remark}</small>
          </span>
          {taken ? (
            <Check
              className={styles.tick}
              role="img"
              aria-label={say({ defaultMessage: 'Chosen' })}
            />
          ) : (
            <Button
              small
              variant="accent"
              className={styles.try}
              aria-label={say(
                { defaultMessage: 'Try instead: {choice}' },
                { choice: phraseText(board, label) },
              )}
              onClick={() => onTake(id)}
            >
              {say({ defaultMessage: 'Try' })}
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}
