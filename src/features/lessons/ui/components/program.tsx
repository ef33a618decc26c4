import { ScanSearch } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Card } from './card.tsx';
import { useLesson } from '../lesson-context.ts';
import shared from '../../../../ui/shared.module.css';
import proseStyles from '../prose.module.css';
import styles from './program.module.css';

const LiveChecker = lazy(async () => ({
  default: (await import('../../../checker/index.ts')).LiveChecker,
}));

interface Props {
  readonly title: string;
  readonly name: string;
  /** The first line to show. */
  readonly from?: string;
}

/** A program and what it prints, with the checker one press away. */
export function Program({ title, name, from = '1' }: Props): ReactNode {
  const [checking, setChecking] = useState(false);
  const program = useLesson().programNamed(name);
  if (!program) throw new Error(`lessons/programs needs both ${name}.py and ${name}.txt.`);
  const lines = program.source.trimEnd().split(/\r?\n/);
  return (
    <Card kind="Program" title={title} wide>
      <div className={styles.program}>
        <pre
          className={classes(shared.mono, proseStyles.listing)}
          tabIndex={0}
          role="group"
          aria-label="The program"
        >
          {lines.map(
            (line, index) =>
              (index === 0 || index + 1 >= Number(from)) && (
                <span
                  key={index}
                  data-after-gap={(index > 1 && index + 1 === Number(from)) || undefined}
                >
                  <span className={styles.lineNumber}>{index + 1}</span> {line}
                </span>
              ),
          )}
        </pre>
        <div>
          <b>It prints</b>
          <pre
            className={classes(shared.mono, proseStyles.listing)}
            tabIndex={0}
            role="group"
            aria-label="What it prints"
          >
            {program.output}
          </pre>
          <Button
            className={styles.check}
            aria-expanded={checking}
            onClick={() => setChecking(!checking)}
          >
            <ScanSearch aria-hidden="true" /> {checking ? 'Close the checker' : 'Check this output'}
          </Button>
        </div>
      </div>
      <Suspense>{checking && <LiveChecker text={program.output} />}</Suspense>
    </Card>
  );
}
