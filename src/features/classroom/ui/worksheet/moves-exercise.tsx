import type { ReactNode } from 'react';
import { squareName } from '../../../../core/board.ts';
import { MOVE_CODES } from '../../../../core/moves.ts';
import { counted } from '../../../../text/words.ts';
import { classes } from '../../../../ui/classes.ts';
import type { HandTie } from '../../../practice/model/index.ts';
import type { MovesSheet, RatedMove } from '../../model/worksheet/rating-sheets.ts';
import { MoveCodeDiagram, PaperBoard } from './paper-board.tsx';
import { BlankCell, type ExerciseProps, Headings } from './paper-parts.tsx';
import paperPartsStyles from './paper-parts.module.css';
import styles from './moves-exercise.module.css';

const BY_CODE = 'take the lowest move code';
const TIE_INSTRUCTIONS = {
  order: `If several tie, ${BY_CODE}.`,
  centre: `If several tie, take the one farthest from the board’s centre in a straight line. If they still tie, ${BY_CODE}.`,
  pohl: `If several tie, suppose the knight on each in turn, and add up the ratings of its candidates there. Take the lowest sum. If they still tie, ${BY_CODE}.`,
};

const COMPARED: Readonly<Record<HandTie, string>> = {
  order: 'code',
  centre: 'distance',
  pohl: 'sum',
};

export function MovesExercise({ worksheet, sheet, isKey }: ExerciseProps<MovesSheet>): ReactNode {
  const { board, tie } = worksheet;
  const { path, moves } = sheet;
  const tieNote = ({ settledBy }: RatedMove): string =>
    `tie: ${COMPARED[settledBy === 'order' ? 'order' : tie]}`;
  return (
    <>
      <div className={paperPartsStyles.paperRow}>
        <PaperBoard
          board={board}
          path={isKey ? [...path, ...moves.map(({ chosen }) => chosen)] : path}
          knightAt={path.length}
        />
        <div className={paperPartsStyles.paperText}>
          <MoveCodeDiagram />
          <p>
            The knight has visited the circled squares, and stands on{' '}
            {squareName(board, moves[0].from)}. Make {counted(moves.length, 'more move')} by
            Warnsdorff’s rule, using a row of the table for each.
          </p>
          <p>
            <b>1.</b> A <b>candidate</b> is an unvisited square that the knight can move to. Write
            each one under its move code.
          </p>
          <p>
            <b>2.</b> Beside it write its <b>rating</b>: how many unvisited squares are a knight’s
            move from it. The knight’s own square is visited.
          </p>
          <p>
            <b>3.</b> Move to the lowest rating, even a 0, and number that square on the board.{' '}
            {TIE_INSTRUCTIONS[tie]}
          </p>
        </div>
      </div>
      <table
        className={classes(paperPartsStyles.table, styles.paperMoves)}
        style={{ '--rows': moves.length }}
      >
        <Headings
          names={['Visit', 'From', ...MOVE_CODES.map((code) => `Code ${code}`), 'Move to']}
        />
        <tbody>
          {moves.map((move, index) => (
            <tr key={index}>
              <th scope="row">{path.length + index + 1}</th>
              <BlankCell isKey={isKey || index === 0}>{squareName(board, move.from)}</BlankCell>
              {MOVE_CODES.map((code) => {
                const candidate = move.candidates.find((each) => each.code === code);
                return (
                  <BlankCell key={code} isKey={isKey}>
                    {candidate && `${squareName(board, candidate.square)}: ${candidate.rating}`}
                  </BlankCell>
                );
              })}
              <BlankCell isKey={isKey}>
                {squareName(board, move.chosen)}
                {move.settledBy && <small> {tieNote(move)}</small>}
              </BlankCell>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
