import { CircleCheck, CircleDashed, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../../../text/say.ts';
import { classes } from '../../../ui/classes.ts';
import { LinkButton } from '../../../ui/controls/button.tsx';
import type { Finding } from '../model/findings.ts';
import type { Verdict } from '../model/judge.ts';
import { doubtText, readingText } from '../model/wording/readings.ts';
import { boardOf, reasonOf, verdictTitle } from '../model/wording/verdicts.ts';
import type { ReadOptions } from '../model/reading/reading.ts';
import { PhraseView } from '../../../ui/panels/narration-view.tsx';
import shared from '../../../ui/shared.module.css';
import checkCardStyles from './check-card.module.css';
import styles from './verdict-view.module.css';

const ICONS = {
  closed: CircleCheck,
  open: CircleCheck,
  partial: CircleDashed,
  invalid: CircleX,
  unreadable: CircleHelp,
};

export function VerdictIcon({ verdict }: { verdict: Verdict }): ReactNode {
  const Icon = ICONS[verdict];
  return <Icon className={styles.verdictIcon} data-verdict={verdict} aria-hidden="true" />;
}

interface Props {
  /** Null while the text is being read. */
  readonly finding: Finding | null;
  /** The user chose another way to read the text. */
  readonly onReread: (options: ReadOptions) => void;
}

/** The verdict, its reason, and how the text was read. */
export function VerdictView({ finding, onReread }: Props): ReactNode {
  const judged = finding?.verdict === 'unreadable' ? null : finding;
  return (
    <div
      className={classes(shared.card, checkCardStyles.checkCard, styles.verdict)}
      data-verdict={finding?.verdict}
    >
      <div role="status">
        <p className={styles.verdictTitle}>
          {finding && <VerdictIcon verdict={finding.verdict} />}
          {finding ? verdictTitle(finding) : say({ defaultMessage: 'Checking…' })}
        </p>
        {finding && (
          <p>
            <PhraseView board={boardOf(finding)} phrase={reasonOf(finding)} />
          </p>
        )}
      </div>
      {judged && (
        <ul className={styles.readAs}>
          <li>{readingText(judged.walk)}</li>
          {judged.doubts.map((doubt, index) => (
            <li key={index}>
              {doubtText(judged.walk, doubt)}{' '}
              {doubt.kind === 'rival' && (
                <LinkButton variant="accent" onClick={() => onReread(doubt.options)}>
                  {say({ defaultMessage: 'Read it that way' })}
                </LinkButton>
              )}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
