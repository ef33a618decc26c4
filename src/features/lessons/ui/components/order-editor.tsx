import { ArrowLeftRight, RotateCcw } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { allSquares } from '../../../../core/board.ts';
import { MOVE_CODES, type MoveOrder } from '../../../../core/moves.ts';
import { parseProblem } from '../../../../methods/problems.ts';
import { counted } from '../../../../text/words.ts';
import { solveProblem } from '../../../../methods/solve.ts';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { IconButton } from '../../../../ui/controls/icon-button.tsx';
import { Ask, Tools } from './card-parts.tsx';
import { Card, Feedback } from './card.tsx';
import { BareSurvey } from './experiments.tsx';
import { useLesson } from '../lesson-context.ts';
import shared from '../../../../ui/shared.module.css';
import styles from './order-editor.module.css';

function failuresOf(order: MoveOrder): number {
  const problem = parseProblem({ method: 'd-algorithm', order });
  return allSquares(problem.board).filter(
    (start) => solveProblem({ ...problem, start }, Infinity).stats.outcome !== 'solved',
  ).length;
}

/** The D-algorithm's table, to be edited until it tours the chessboard from every square. */
export function OrderEditor({ id, title }: { id: string; title: string }): ReactNode {
  const { onAnswer } = useLesson();
  const [{ order, failures }, setTable] = useState({
    order: MOVE_CODES,
    failures: null as number | null,
  });
  const swap = (place: number): void => {
    const next = order.with(place, order[place - 1]).with(place - 1, order[place]);
    const failed = failuresOf(next);
    setTable({ order: next, failures: failed });
    onAnswer(id, failed === 0);
  };
  const survey = (
    <div className={styles.orderSurvey}>
      <BareSurvey method="d-algorithm" order={order} eager />
    </div>
  );
  return (
    <Card kind="Your turn" id={id} title={title} board={survey}>
      <Ask>Press an arrow to swap two moves. All 64 starts are run again at once.</Ask>
      <div
        className={classes(styles.orderTable, shared.mono)}
        role="group"
        aria-label={`Table D: ${order.join(' ')}`}
      >
        {order.map((code, place) => (
          <Fragment key={place}>
            {place > 0 && (
              <IconButton
                icon={ArrowLeftRight}
                className={styles.swap}
                label={`Swap ${order[place - 1]} and ${code}`}
                onClick={() => swap(place)}
              />
            )}
            <b>{code}</b>
          </Fragment>
        ))}
      </div>
      <Feedback verdict={failures === null ? undefined : failures === 0 ? 'right' : 'wrong'}>
        {failures === 0
          ? `${order.join('')} tours the chessboard from every square.`
          : `${order.join('')} sticks from ${counted(failures ?? 0, 'start')}. Swap those back, or swap another pair.`}
      </Feedback>
      <Tools>
        <Button onClick={() => setTable({ order: MOVE_CODES, failures: null })}>
          <RotateCcw aria-hidden="true" /> Restart
        </Button>
      </Tools>
    </Card>
  );
}
