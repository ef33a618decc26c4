import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt, InputError } from '../../../core/input-error.ts';
import { counted } from '../../../text/words.ts';
import { classes } from '../../../ui/classes.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { LARGEST_PROGRESS_FILE, parseProgress, type Progress } from '../model/progress-file.ts';
import { savedAttempt } from '../../practice/index.ts';
import { download } from '../../../platform/files/download.ts';
import { addSolved } from '../../lessons/index.ts';
import { FileButton } from '../../../ui/controls/file-button.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { exportProgress, importProgress } from './stored-progress.ts';
import shared from '../../../ui/shared.module.css';
import styles from './progress-buttons.module.css';

interface Result {
  readonly kind: 'info' | 'error';
  readonly text: string;
  readonly conflicts?: Progress['attempts'];
}

async function importFile(file: File): Promise<Result> {
  if (file.size > LARGEST_PROGRESS_FILE) {
    return {
      kind: 'error',
      text: 'Bad progress file: it is past the limit of 20 MB. Choose a file saved by “Export progress”.',
    };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const progress = attempt(() => parseProgress(bytes));
  if (progress instanceof InputError) return { kind: 'error', text: progress.message };
  const conflicts = importProgress(progress.attempts);
  const answers = addSolved(progress.lessons);
  const sentences = [
    `Imported ${counted(progress.attempts.size - conflicts.size, 'attempt')}.`,
    answers > 0 && `Added ${counted(answers, 'answer')} to the lessons.`,
    progress.damaged > 0 && `Left out ${counted(progress.damaged, 'damaged record')}.`,
    conflicts.size > 0 &&
      `On ${counted(conflicts.size, 'task')} the file differs from your work here, which is kept.`,
  ];
  return { kind: 'info', text: sentences.filter(Boolean).join(' '), conflicts };
}

export function ProgressButtons(): ReactNode {
  const [result, setResult] = useState<Result | null>(null);
  const conflicts = result?.conflicts ?? new Map<string, never>();
  const save = (): void => {
    const { text, count } = exportProgress();
    download('knightstep-progress.json', new Blob([text], { type: 'application/json' }));
    setResult({
      kind: 'info',
      text: `Exported ${counted(count, 'attempt')}. The file has your progress in the lessons too.`,
    });
  };
  const replace = (): void => {
    for (const [key, record] of conflicts) savedAttempt(key).save(record);
    setResult({ kind: 'info', text: `Replaced ${counted(conflicts.size, 'attempt')}.` });
  };
  return (
    <>
      <div className={classes(shared.row, styles.progressFile)}>
        <Button onClick={save}>
          <Download aria-hidden="true" />
          Export progress
        </Button>
        <FileButton
          accept=".json,application/json"
          onFiles={([file]) => void importFile(file).then(setResult)}
        >
          <Upload aria-hidden="true" />
          Import progress
        </FileButton>
      </div>
      {result && (
        <Notice className={styles.result} kind={result.kind} onDismiss={() => setResult(null)}>
          {result.text}{' '}
          {conflicts.size > 0 && (
            <Button small onClick={replace}>
              Use the file’s instead
            </Button>
          )}
        </Notice>
      )}
    </>
  );
}
