import type { ReactNode } from 'react';
import { type Board, type Square, squareName } from '../../../../core/board.ts';
import { classes } from '../../../../ui/classes.ts';
import type { Worksheet } from '../../model/worksheet/worksheet.ts';
import styles from './paper-parts.module.css';

export interface ExerciseProps<Sheet> {
  readonly worksheet: Worksheet;
  readonly sheet: Sheet;
  readonly isKey: boolean;
}

export function namesOf(board: Board, squares: readonly Square[]): string {
  return squares.map((square) => squareName(board, square)).join(', ');
}

/** A line to write on, which in the key holds the answer. */
export function Blank({ isKey, children }: { isKey: boolean; children: ReactNode }): ReactNode {
  return <span className={classes(styles.paperLine, styles.paperAnswer)}>{isKey && children}</span>;
}

/** A table's cell to write in. A sheet's page must not hold the answer, even unseen. */
export function BlankCell({ isKey, children }: { isKey: boolean; children: ReactNode }): ReactNode {
  return <td className={styles.paperAnswer}>{isKey && children}</td>;
}

export function Headings({ names }: { names: readonly string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
