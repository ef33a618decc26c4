import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { classes } from '../../../../ui/classes.ts';
import { Button, LinkButton } from '../../../../ui/controls/button.tsx';
import { Notices } from '../../../../ui/controls/notices.tsx';
import { attempt, InputError } from '../../../../core/input-error.ts';
import { counted } from '../../../../text/words.ts';
import type { AttemptRecord } from '../../../practice/model/index.ts';
import { printResult, resultFileName } from '../../model/assignment/result-file.ts';
import { markEvents, permits } from '../../model/assignment/marking.ts';
import { variantFor, type Variants } from '../../model/assignment/variants.ts';
import { savedWork } from './assignment-work.ts';
import { download } from '../../../../platform/files/download.ts';
import { useStore } from '../../../../platform/storage/store.ts';
import { Notice } from '../../../../ui/controls/notice.tsx';
import { type Assigned, defaultAids, MODES } from '../../../practice/index.ts';
import { StorageNotices } from '../../../../ui/frame/storage-notices.tsx';
import { ASSIGNMENT_ADDRESS } from './assignment-address.ts';
import { pointName } from '../../model/assignment/assignment-text.ts';
import shared from '../../../../ui/shared.module.css';
import styles from './student-work.module.css';

interface Props {
  readonly variants: Variants;
  readonly name: string;
  readonly slip?: number;
  readonly onLeave: () => void;
}

export function StudentWork({ variants, name, slip, onLeave }: Props): ReactNode {
  const { assignment, points } = variants;
  const { task, aids } = useMemo(() => {
    const dealt = variantFor(variants, name).task;
    const { heatmap, skip } = variants.assignment;
    return { task: dealt, aids: { ...defaultAids(dealt), heatmap, skip } };
  }, [variants, name]);

  const saved = savedWork(assignment, name);
  const record = useStore(saved);
  const [receipt, setReceipt] = useState<{ of: AttemptRecord | null; text: string } | null>(null);
  const save = (): void => {
    const result = { assignment, name, events: record?.events ?? [] };
    const file = resultFileName(result);
    download(file, new Blob([printResult(result)], { type: 'application/json' }));
    const mark = attempt(() => markEvents(assignment, task, result.events));
    const left = mark instanceof InputError ? 0 : points - mark.answered;
    const advice =
      left > 0
        ? `It is unfinished, with ${counted(left, pointName(assignment))} to go. You can carry on and save again.`
        : 'Send it to your teacher.';
    setReceipt({ of: record, text: `Saved ${file}. ${advice}` });
  };
  const saveButton = (variant?: 'primary'): ReactNode => (
    <Button variant={variant} onClick={save}>
      <Download aria-hidden="true" />
      Save result file
    </Button>
  );

  const assigned: Assigned = {
    saved,
    hints: assignment.hints,
    permits: (event) => permits(assignment, task, event),
    addressOf: (looking) => ASSIGNMENT_ADDRESS.link({ assignment, slip: looking }),
    handIn: saveButton('primary'),
  };
  const [label, Mode] = MODES[task.mode];
  return (
    <>
      <section className={styles.assignmentBar} aria-label="Assignment">
        <h2 dir="auto">{assignment.title || `Assignment: ${label}`}</h2>
        <bdi>{name}</bdi>
        <LinkButton variant="muted" className={styles.leave} onClick={onLeave}>
          Not you?
        </LinkButton>
        {saveButton()}
      </section>
      <Notices>
        <StorageNotices remedy="save your result file to keep it" />
      </Notices>
      <div className={styles.assignmentReceipt} aria-live="polite">
        {receipt?.of === record && (
          <Notice kind="success" onDismiss={() => setReceipt(null)}>
            {receipt.text}
          </Notice>
        )}
      </div>
      <div className={classes(shared.page, styles.work)}>
        <Mode
          task={task}
          aids={aids}
          slip={slip}
          assigned={assigned}
          setAids={() => {}}
          changeTask={() => false}
        />
      </div>
    </>
  );
}
