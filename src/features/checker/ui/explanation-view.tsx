import type { ReactNode } from 'react';
import { classes } from '../../../ui/classes.ts';
import type { Finding } from '../model/findings.ts';
import { remarksOn } from '../model/sentences.ts';
import { PhraseView } from '../../../ui/panels/narration-view.tsx';
import shared from '../../../ui/shared.module.css';
import checkCardStyles from './check-card.module.css';
import styles from './explanation-view.module.css';

/** The words about an unreadable text name no square. */
const NO_BOARD = { cols: 1, rows: 1 };

/** The likely causes, and what more there is to say of a legal path. */
export function ExplanationView({ finding }: { finding: Finding }): ReactNode {
  const [board, remarks] =
    finding.verdict === 'unreadable' ? [NO_BOARD, []] : [finding.walk.board, remarksOn(finding)];
  return (
    <>
      {finding.causes.length > 0 && (
        <ul
          className={classes(shared.card, checkCardStyles.checkCard, styles.causes)}
          aria-label="Likely causes"
        >
          {finding.causes.map(({ id, title, phrase }, index) => (
            <li key={title} data-cause={id}>
              {index === 0 && (
                <small>{finding.causes.length > 1 ? 'Likely causes' : 'Likely cause'}</small>
              )}
              <strong>{title}.</strong> <PhraseView board={board} phrase={phrase} />
            </li>
          ))}
        </ul>
      )}
      {remarks.length > 0 && (
        <ul className={classes(shared.card, checkCardStyles.checkCard)} aria-label="About the path">
          {remarks.map((phrase, index) => (
            <li key={index}>
              <PhraseView board={board} phrase={phrase} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
