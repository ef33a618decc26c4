import { group } from 'd3';
import type { ReactNode } from 'react';
import type { Board } from '../../../core/board.ts';
import { say } from '../../../text/say.ts';
import { formatNumber } from '../../../text/words.ts';
import { classes } from '../../../ui/classes.ts';
import {
  accuracy,
  type Entry,
  type QuestionStage,
  type Scorecard,
  slipsOf,
} from '../model/scorecard.ts';
import { SLIP_NAMES, STAGE_NAMES } from '../model/slip-text.ts';
import { helpText, slipPlace } from '../model/summary-text.ts';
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
        {say(
          { defaultMessage: 'Right on the first try: {right, number} of {asked, number}' },
          { right, asked },
        )}
      </span>
    )
  );
}

export function Summary({ board, card, stages, linkTo }: Props): ReactNode {
  const slips = slipsOf(card).map((each, index) => ({ ...each, number: index + 1 }));
  return (
    <section
      className={classes(shared.card, styles.summary)}
      aria-label={say({ defaultMessage: 'Summary' })}
    >
      <table>
        <caption>{say({ defaultMessage: 'Right on the first try' })}</caption>
        <tbody>
          {stages.map((stage) => {
            const { right, asked } = accuracy(card, stage);
            return (
              <tr key={stage}>
                <th scope="row">{STAGE_NAMES[stage]}</th>
                <td>
                  {asked > 0
                    ? say(
                        { defaultMessage: '{right, number} of {asked, number}' },
                        { right, asked },
                      )
                    : say({ defaultMessage: 'not asked' })}
                </td>
                <td>
                  {asked > 0 && (
                    <span className={styles.meter} style={{ '--share': right / asked }} />
                  )}
                </td>
                <td>
                  {asked > 0 &&
                    say({ defaultMessage: '{share, number, ::percent}' }, { share: right / asked })}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p>{helpText(card)}</p>
      <ul aria-label={say({ defaultMessage: 'Mistakes' })}>
        {[...group(slips, ({ slip }) => slip.kind)].map(([kind, instances]) => (
          <li key={kind}>
            <b>
              {SLIP_NAMES[kind]} ({formatNumber(instances.length)})
            </b>
            {instances.map(({ entry, slip, number }) => (
              <a key={number} href={linkTo(entry, number)}>
                {slipPlace(board, entry, slip)}
              </a>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
