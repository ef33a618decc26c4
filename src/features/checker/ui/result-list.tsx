import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classes } from '../../../ui/classes.ts';
import { Button } from '../../../ui/controls/button.tsx';
import type { Finding } from '../model/findings.ts';
import { CSV_HEADER, csvRow, resultOf } from '../model/report.ts';
import { tallyOf, verdictTitle } from '../model/wording/verdicts.ts';
import { downloadCsv } from '../../../platform/files/download.ts';
import { say } from '../../../text/say.ts';
import { VerdictIcon } from './verdict-view.tsx';
import type { NamedSource } from './read-files.ts';
import shared from '../../../ui/shared.module.css';
import checkCardStyles from './check-card.module.css';
import styles from './result-list.module.css';

export interface Result {
  readonly source: NamedSource;
  readonly finding: Finding;
  /** Its source has other findings too. */
  readonly isOneOfSeveral: boolean;
}

interface Props {
  readonly results: readonly Result[];
  readonly chosen: Result | undefined;
  readonly onChoose: (index: number) => void;
}

const PAGE = 200;

/** Every board of every file, to choose from. */
export function ResultList({ results, chosen, onChoose }: Props): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const save = (): void =>
    downloadCsv(
      'knightstep-check',
      CSV_HEADER +
        results.map(({ source, finding }) => csvRow(source.name, resultOf(finding))).join(''),
    );
  return (
    <section
      className={classes(shared.card, checkCardStyles.checkCard, styles.checkResults)}
      aria-label={say({ defaultMessage: 'Results' })}
    >
      <header>
        <span>{tallyOf(results.map(({ finding }) => finding.verdict))}</span>
        <Button
          small
          aria-label={say({ defaultMessage: 'Download the results as CSV' })}
          onClick={save}
        >
          <Download aria-hidden="true" />
          {say({ defaultMessage: 'CSV' })}
        </Button>
      </header>
      <ul className={shared.scrolls}>
        {results.slice(0, shown).map((result, index) => {
          const { source, finding, isOneOfSeveral } = result;
          return (
            <li key={index}>
              <button
                type="button"
                aria-current={result === chosen}
                onClick={() => onChoose(index)}
              >
                <VerdictIcon verdict={finding.verdict} />
                <span translate="no" title={source.name}>
                  {source.name}
                </span>
                {isOneOfSeveral && finding.verdict !== 'unreadable' && (
                  <small>
                    {say({ defaultMessage: 'line {line, number}' }, { line: finding.line })}
                  </small>
                )}
                <small>{verdictTitle(finding)}</small>
              </button>
            </li>
          );
        })}
        {results.length > shown && (
          <li>
            <button type="button" onClick={() => setShown(shown + PAGE)}>
              {say({ defaultMessage: 'Show more' })}
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}
