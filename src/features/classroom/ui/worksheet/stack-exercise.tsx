import type { ReactNode } from 'react';
import { type Square, squareName } from '../../../../core/board.ts';
import { classes } from '../../../../ui/classes.ts';
import type { StackSheet } from '../../model/worksheet/stack-sheet.ts';
import { MoveCodeDiagram, PaperBoard } from './paper-board.tsx';
import { BlankCell, type ExerciseProps, Headings, namesOf } from './paper-parts.tsx';
import paperPartsStyles from './paper-parts.module.css';
import styles from './stack-exercise.module.css';

export function StackExercise({
  worksheet: { board },
  sheet,
  isKey,
}: ExerciseProps<StackSheet>): ReactNode {
  const { path, frames, changes } = sheet;
  const listOf = (squares: readonly Square[]): string => namesOf(board, squares) || 'none';
  const stackFrom = `Stack from ${squareName(board, frames[0].square)} up`;
  return (
    <>
      <div className={paperPartsStyles.paperRow}>
        <PaperBoard board={board} path={path} />
        <div className={paperPartsStyles.paperText}>
          <p>
            A plain search has a <b>frame</b> on its stack for each circled square. A frame’s{' '}
            <b>candidates</b> are the squares a knight’s move away that were unvisited when it was
            pushed, lowest move code first.
          </p>
          <p>
            If the top frame has a candidate waiting, the search takes the first off the list and{' '}
            <b>pushes</b> a frame for it. If not, it <b>pops</b> the top frame, and that square is
            unvisited again.
          </p>
          <div className={paperPartsStyles.paperRow}>
            <table className={classes(paperPartsStyles.table, styles.paperFrames)}>
              <caption>The top of the stack now</caption>
              <Headings names={['Visit', 'Square', 'Waiting']} />
              <tbody>
                {frames.toReversed().map(({ depth, square, waiting }) => (
                  <tr key={depth}>
                    <th scope="row">{depth}</th>
                    <td>{squareName(board, square)}</td>
                    <td>{listOf(waiting)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <MoveCodeDiagram />
          </div>
        </div>
      </div>
      <p>
        Trace the next {changes.length} pushes and pops, one in each row. Ring the number of each
        row that pushes a <b>dead end</b>: a frame with no candidates at all.
      </p>
      <table className={classes(paperPartsStyles.table, styles.paperTrace)}>
        <Headings
          names={['Row', 'Push or pop', 'Square', 'If pushed, its candidates', stackFrom]}
        />
        <tbody>
          <tr>
            <th scope="row">Now</th>
            <td colSpan={3}>as on the board</td>
            <td>{listOf(frames.map(({ square }) => square))}</td>
          </tr>
          {changes.map(({ square, candidates, stack }, index) => (
            <tr key={index}>
              <th scope="row">
                <span className={isKey && candidates?.length === 0 ? styles.paperRing : undefined}>
                  {index + 1}
                </span>
              </th>
              <BlankCell isKey={isKey}>{candidates ? 'push' : 'pop'}</BlankCell>
              <BlankCell isKey={isKey}>{squareName(board, square)}</BlankCell>
              <BlankCell isKey={isKey}>
                {candidates && (namesOf(board, candidates) || 'none: a dead end')}
              </BlankCell>
              <BlankCell isKey={isKey}>{listOf(stack)}</BlankCell>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
