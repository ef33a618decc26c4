import { group } from 'd3';
import type { ReactNode } from 'react';
import { type Board, squareName } from '../../../core/board.ts';
import { classes } from '../../../ui/classes.ts';
import {
  accuracy,
  type Entry,
  helpIn,
  type QuestionStage,
  type Scorecard,
  slipsOf,
} from '../model/scorecard.ts';
import { counted } from '../../../text/words.ts';
import { SLIP_NAMES, STAGE_NAMES } from '../model/slip-text.ts';
import shared from '../../../ui/shared.module.css';
import styles from './summary.module.css';

interface Props {
  readonly board: Board;
  readonly card: Scorecard;
  readonly stages: readonly QuestionStage[];
  /** The address of the position in which a question was asked. */
  readonly linkTo: (entry: Entry, slipNumber: number) => string;
}

export function Score({ card }: { card: Scorecard }): ReactNode {
  const { right, asked } = accuracy(card);
  return (
    asked > 0 && (
      <span className={styles.score}>
        {right} of {asked} right first time
      </span>
    )
  );
}

export function Summary({ board, card, stages, linkTo }: Props): ReactNode {
  const slips = slipsOf(card).map((each, index) => ({ ...each, number: index + 1 }));
  const { hints, revealed } = helpIn(card);
  return (
    <section className={classes(shared.card, styles.summary)} aria-label="Summary">
      <table>
        <caption>Right first time</caption>
        <tbody>
          {stages.map((stage) => {
            const { right, asked } = accuracy(card, stage);
            return (
              <tr key={stage}>
                <th scope="row">{STAGE_NAMES[stage]}</th>
                <td>{asked > 0 ? `${right} of ${asked}` : 'not asked'}</td>
                <td>
                  {asked > 0 && (
                    <span className={styles.meter} style={{ '--share': right / asked }} />
                  )}
                </td>
                <td>{asked > 0 && `${Math.round((100 * right) / asked)}%`}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p>
        {hints === 0 ? 'No hints used' : `${counted(hints, 'hint')} used`}
        {revealed > 0 && `; ${counted(revealed, 'answer')} revealed, which scored nothing`}.
        {slips.length === 0 && ' No slips.'}
      </p>
      <ul aria-label="Slips">
        {[...group(slips, ({ slip }) => slip.kind)].map(([kind, instances]) => (
          <li key={kind}>
            <b>
              {SLIP_NAMES[kind]} ({instances.length})
            </b>
            {instances.map(({ entry, slip, number }) => (
              <a key={number} href={linkTo(entry, number)}>
                {squareName(board, slip.square)}
                {entry.stage !== 'count' && ` at visit ${entry.path.length}`}
              </a>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
