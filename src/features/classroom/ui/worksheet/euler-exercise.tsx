import type { ReactNode } from 'react';
import { allSquares, type Square, squareName } from '../../../../core/board.ts';
import type { EulerSheet } from '../../model/worksheet/euler-sheet.ts';
import { PaperBoard } from './paper-board.tsx';
import { Blank, type ExerciseProps } from './paper-parts.tsx';
import paperPartsStyles from './paper-parts.module.css';
import styles from './euler-exercise.module.css';

export function EulerExercise({
  worksheet: { board },
  sheet,
  isKey,
}: ExerciseProps<EulerSheet>): ReactNode {
  const { path, repairs } = sheet;
  const leftovers = allSquares(board).filter((square) => !path.includes(square));
  const letterOf = (square: Square): string => 'AB'[leftovers.indexOf(square)];
  const lettersOff = (visited: readonly Square[]): Map<Square, string> =>
    new Map(
      leftovers
        .filter((square) => !visited.includes(square))
        .map((square) => [square, letterOf(square)]),
    );
  return (
    <>
      <div className={paperPartsStyles.paperRow}>
        <PaperBoard board={board} path={path} labels={lettersOff(path)} />
        <div className={paperPartsStyles.paperText}>
          <p>
            The knight is stuck on {squareName(board, path[path.length - 1])}, and has missed A and
            B. Make a whole tour by doing this repair twice.
          </p>
          <p>
            <b>1.</b> A <b>pivot</b> is a numbered square that is a knight’s move from the path’s
            end, but is not the square just before that end. Reversing all that follows a pivot
            gives a path with a new end: pivot 3 turns 1, 2, 3, 4, 5, 6 into 1, 2, 3, 6, 5, 4. List
            each pivot’s number, with the square of its new end.
          </p>
          <p>
            <b>2.</b> Take the pivot whose new end is a knight’s move from a letter.
          </p>
          <p>
            <b>3.</b> Number the new path on an empty board. The numbers up to the pivot stay as
            they were. From there go to the old end, and walk the rest backwards. Then move to the
            letter.
          </p>
        </div>
      </div>
      <div className={paperPartsStyles.paperRow}>
        {repairs.map(({ pivots, taken, path: after }, index) => (
          <div key={index} className={styles.paperRepair}>
            <p className={paperPartsStyles.paperWrite}>
              <b>Repair {index + 1}.</b> Pivots and new ends:
            </p>
            <p className={paperPartsStyles.paperWrite}>
              <Blank isKey={isKey}>
                {pivots
                  .map(({ visit, end }) => `${visit}\u00A0(${squareName(board, end)})`)
                  .join(', ')}
              </Blank>
            </p>
            <p className={paperPartsStyles.paperWrite}>
              Pivot taken <Blank isKey={isKey}>{taken.visit}</Blank> Letter{' '}
              <Blank isKey={isKey}>{letterOf(after[after.length - 1])}</Blank>
            </p>
            <PaperBoard board={board} {...(isKey && { path: after, labels: lettersOff(after) })} />
          </div>
        ))}
      </div>
    </>
  );
}
