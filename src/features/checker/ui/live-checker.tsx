import { RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Board } from '../../../core/board.ts';
import { say } from '../../../text/say.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { StackedField } from '../../../ui/controls/field.tsx';
import type { ReadOptions } from '../model/reading/reading.ts';
import { Contained } from '../../../ui/controls/contained.tsx';
import { PointingContext, usePointingRoot } from '../../../ui/pointing.ts';
import { ExplanationView } from './explanation-view.tsx';
import { OutputField } from './output-field.tsx';
import { useFindings } from './use-findings.ts';
import { VerdictView } from './verdict-view.tsx';
import { WalkBoard } from './walk-board.tsx';
import styles from './live-checker.module.css';

interface Props {
  /** What the box holds at first, and again after "Reset". */
  readonly text: string;
  /** The board that the tour should cover. Without it, the size is worked out. */
  readonly board?: Board;
  /** The box's label. */
  readonly label?: string;
}

/** The checker in one column of a page. It touches neither the address nor storage. */
export function LiveChecker({
  text: given,
  board,
  label = say({ defaultMessage: 'The program’s output' }),
}: Props): ReactNode {
  const [text, setText] = useState(given);
  const [chosen, setChosen] = useState<ReadOptions | null>(null);
  const [pointing, handlers] = usePointingRoot();
  const { cols, rows } = board ?? {};
  const request = useMemo(
    () => ({
      sources: [{ text }],
      options: { ...(cols && rows ? { board: { cols, rows } } : {}), ...chosen },
    }),
    [text, cols, rows, chosen],
  );
  const findings = useFindings(request).findings?.[0];
  const finding = findings?.at(-1) ?? null;
  const reset = (): void => {
    setText(given);
    setChosen(null);
  };

  return (
    <PointingContext value={pointing}>
      <div className={styles.liveChecker} {...handlers}>
        <div className={styles.liveCheckerParts}>
          <div className={styles.liveCheckerText}>
            <StackedField>
              {label}
              <OutputField
                value={text}
                rows={Math.min(14, Math.max(4, given.split('\n').length + 1))}
                onChange={setText}
              />
            </StackedField>
            <Button
              small
              className={styles.reset}
              disabled={text === given && !chosen}
              onClick={reset}
            >
              <RotateCcw aria-hidden="true" />
              {say({ defaultMessage: 'Reset' })}
            </Button>
            {findings && findings.length > 1 && (
              <small>
                {say(
                  { defaultMessage: 'The last of {count, number} boards is shown.' },
                  { count: findings.length },
                )}
              </small>
            )}
          </div>
          {finding && finding.verdict !== 'unreadable' && (
            <div className={styles.walkBoard}>
              <Contained retryOn={finding}>
                <WalkBoard finding={finding} />
              </Contained>
            </div>
          )}
          <VerdictView
            finding={finding}
            onReread={(options) => setChosen({ ...chosen, ...options })}
          />
          {finding && <ExplanationView finding={finding} />}
        </div>
      </div>
    </PointingContext>
  );
}
