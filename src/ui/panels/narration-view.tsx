import type { ReactNode } from 'react';
import { type Board, squareName } from '../../core/board.ts';
import type { Narration, Phrase } from '../../methods/narration.ts';
import { classes } from '../classes.ts';
import { pointsAt, usePointing } from '../pointing.ts';
import shared from '../shared.module.css';
import styles from './narration-view.module.css';

interface Props {
  readonly board: Board;
  readonly narration: Narration;
  /** Why the run stopped here, if that needs saying. */
  readonly preface?: string;
  /** Keeps a screen reader from being flooded during play. */
  readonly silent?: boolean;
  /** Buttons that go with it. */
  readonly className?: string;
  readonly children?: ReactNode;
}

export function NarrationView({
  board,
  narration,
  preface,
  silent,
  className,
  children,
}: Props): ReactNode {
  return (
    <div
      className={classes(shared.surface, styles.narration, className)}
      data-tone={narration.tone}
      role="status"
      // A long narration scrolls, and the keyboard must reach all of it.
      tabIndex={0}
      aria-live={silent ? 'off' : 'polite'}
    >
      <p>
        {preface && <span className={styles.preface}>{preface} </span>}
        <strong>{narration.title}.</strong> <PhraseView board={board} phrase={narration.phrase} />
      </p>
      {children && <div className={styles.narrationActions}>{children}</div>}
    </div>
  );
}

export function PhraseView({ board, phrase }: { board: Board; phrase: Phrase }): ReactNode {
  const lit = usePointing().pointed?.square;
  return phrase.map((part, index) =>
    typeof part === 'string' ? (
      part
    ) : (
      <b
        key={index}
        className={styles.mention}
        data-tone={part.tone}
        data-lit={part.square === lit || undefined}
        {...pointsAt(part.square)}
      >
        {squareName(board, part.square)}
      </b>
    ),
  );
}
