import type { ReactNode } from 'react';
import { allSquares, type Square, squareName } from '../../../../core/board.ts';
import type { MatrixSheet } from '../../model/worksheet/rating-sheets.ts';
import {
  type Accessibility,
  accessibilityOf,
  isVisited,
} from '../../../../solvers/accessibility.ts';
import { KNIGHTS_MOVE } from '../../../practice/model/index.ts';
import { PaperBoard } from './paper-board.tsx';
import { Blank, type ExerciseProps, namesOf } from './paper-parts.tsx';
import styles from './paper-parts.module.css';

export function MatrixExercise({
  worksheet: { board },
  sheet,
  isKey,
}: ExerciseProps<MatrixSheet>): ReactNode {
  const { path, empty, after, lowest } = sheet;
  const numbersOf = (matrix: Accessibility): Map<Square, number> => {
    const asked = isKey ? allSquares(board).filter((square) => !isVisited(matrix, square)) : [];
    return new Map(asked.map((square) => [square, accessibilityOf(matrix, square)]));
  };
  const knight = squareName(board, path[path.length - 1]);
  const best = lowest.map(({ square }) => square);
  return (
    <>
      <div className={styles.paperRow}>
        <PaperBoard board={board} labels={numbersOf(empty)} />
        <div className={styles.paperText}>
          <p>
            {KNIGHTS_MOVE} A square’s <b>accessibility</b> is the number of unvisited squares that a
            knight could move to from it.
          </p>
          <p>
            <b>1.</b> This board is empty. Write each square’s accessibility in it. Symmetry will
            save you most of the counting.
          </p>
        </div>
      </div>
      <div className={styles.paperRow}>
        <PaperBoard board={board} path={path} labels={numbersOf(after)} />
        <div className={styles.paperText}>
          <p>
            <b>2.</b> The knight has visited the circled squares, and stands on {knight}. Write the
            accessibility of every other square now. Count no circled square, not even {knight}.
          </p>
          <p>
            <b>3.</b> Of the unvisited squares that the knight can move to, which has the lowest
            accessibility? If several tie, name them all.
          </p>
          <p className={styles.paperWrite}>
            <Blank isKey={isKey}>
              {namesOf(board, best)} (accessibility {lowest[0].rating})
            </Blank>
          </p>
        </div>
      </div>
    </>
  );
}
