import { memo, type ReactNode } from 'react';
import { boardName } from '../../../../core/board.ts';
import { classes } from '../../../../ui/classes.ts';
import type { Worksheet, WorksheetKind } from '../../model/worksheet/worksheet.ts';
import type { ExerciseSheet } from '../../model/worksheet/sheets.ts';
import { TIE_PREFERENCES } from '../../../practice/model/index.ts';
import { EulerExercise } from './euler-exercise.tsx';
import { MatrixExercise } from './matrix-exercise.tsx';
import { MovesExercise } from './moves-exercise.tsx';
import type { ExerciseProps } from './paper-parts.tsx';
import { StackExercise } from './stack-exercise.tsx';
import paperPartsStyles from './paper-parts.module.css';
import styles from './paper.module.css';

export const KIND_NAMES: Readonly<Record<WorksheetKind, string>> = {
  matrix: 'Fill in the accessibility matrix',
  moves: 'Rate and choose the next moves',
  stack: 'Trace the stack through a dead end',
  euler: 'Repair a path by Euler’s method',
};

function tieRuleOf({ kind, tie }: Worksheet): string {
  switch (kind) {
    case 'matrix':
      return 'none. Every square that ties for the lowest number is listed';
    case 'moves':
      return `among the lowest ratings, take ${TIE_PREFERENCES[tie]}`;
    case 'stack':
      return 'nothing is rated, so the lowest move code always goes first';
    case 'euler':
      return 'none is needed. In each repair only one pivot works, and it reaches only one letter';
  }
}

/** One printed page: a student's sheet, or the same page with its answers. */
export const Paper = memo(function Paper({
  number,
  ...props
}: ExerciseProps<ExerciseSheet> & { number: number }): ReactNode {
  const { worksheet, isKey } = props;
  const { title, kind, board, seed } = worksheet;
  const label = isKey ? `Key to sheet ${number}` : `Sheet ${number}`;
  return (
    <article className={styles.paper} data-kind={kind} aria-label={label}>
      <header>
        <h3>{KIND_NAMES[kind]}</h3>
        <b className={styles.paperLabel} data-key={isKey || undefined}>
          {label}
        </b>
      </header>
      {isKey ? (
        <p className={classes(paperPartsStyles.paperWrite, styles.paperOpening)}>
          <span>
            <b>Tie rule:</b> {tieRuleOf(worksheet)}.
          </span>
        </p>
      ) : (
        <p className={classes(paperPartsStyles.paperWrite, styles.paperOpening)}>
          Name <span className={paperPartsStyles.paperLine} /> Date{' '}
          <span className={classes(paperPartsStyles.paperLine, paperPartsStyles.short)} />
        </p>
      )}
      <Exercise {...props} />
      <footer>
        <bdi>{title}</bdi>
        <span>
          Knightstep · {boardName(board)} · seed {seed}
        </span>
      </footer>
    </article>
  );
});

function Exercise({ sheet, ...props }: ExerciseProps<ExerciseSheet>): ReactNode {
  switch (sheet.kind) {
    case 'matrix':
      return <MatrixExercise sheet={sheet} {...props} />;
    case 'moves':
      return <MovesExercise sheet={sheet} {...props} />;
    case 'stack':
      return <StackExercise sheet={sheet} {...props} />;
    case 'euler':
      return <EulerExercise sheet={sheet} {...props} />;
  }
}
