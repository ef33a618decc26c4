import type { ReactNode } from 'react';
import { allSquares, type Square, squareName } from '../../../../core/board.ts';
import { say } from '../../../../text/say.ts';
import { rich } from '../../../../ui/rich.tsx';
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
            {say(
              {
                defaultMessage:
                  'The knight is stuck on {knight}, and has missed the squares A and B. Make a whole tour by doing this repair twice.',
              },
              { knight: squareName(board, path[path.length - 1]) },
            )}
          </p>
          <p>
            {rich({
              defaultMessage:
                '<b>1.</b> A <b>pivot</b> is a numbered square that is a knight’s move from the path’s end. The square just before the end does not count. If you reverse the path after a pivot, it gets a new end: pivot 3 turns 1, 2, 3, 4, 5, 6 into 1, 2, 3, 6, 5, 4. List each pivot’s number, with the square of its new end.',
            })}
          </p>
          <p>
            {rich({
              defaultMessage:
                '<b>2.</b> Take the pivot whose new end is a knight’s move from a letter.',
            })}
          </p>
          <p>
            {rich({
              defaultMessage:
                '<b>3.</b> Number the new path on an empty board. Keep the numbers up to the pivot. From there, move to the old end, and follow the rest of the path backwards. Then move to the letter.',
            })}
          </p>
        </div>
      </div>
      <div className={paperPartsStyles.paperRow}>
        {repairs.map(({ pivots, taken, path: after }, index) => (
          <div key={index} className={styles.paperRepair}>
            <p className={paperPartsStyles.paperWrite}>
              {rich(
                { defaultMessage: '<b>Repair {number, number}.</b> Pivots and new ends:' },
                { number: index + 1 },
              )}
            </p>
            <p className={paperPartsStyles.paperWrite}>
              <Blank isKey={isKey}>
                {pivots
                  .map(({ visit, end }) => `${visit}\u00A0(${squareName(board, end)})`)
                  .join(', ')}
              </Blank>
            </p>
            <p className={paperPartsStyles.paperWrite}>
              {say({ defaultMessage: 'Pivot taken' })} <Blank isKey={isKey}>{taken.visit}</Blank>{' '}
              {say({ defaultMessage: 'Letter' })}{' '}
              <Blank isKey={isKey}>{letterOf(after[after.length - 1])}</Blank>
            </p>
            <PaperBoard board={board} {...(isKey && { path: after, labels: lettersOff(after) })} />
          </div>
        ))}
      </div>
    </>
  );
}
