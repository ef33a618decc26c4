import { ArrowLeftRight, Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { InputError } from '../../../core/input-error.ts';
import { download } from '../../../platform/files/download.ts';
import { useStore } from '../../../platform/storage/store.ts';
import { say } from '../../../text/say.ts';
import { classes } from '../../../ui/classes.ts';
import { Button, LinkButton } from '../../../ui/controls/button.tsx';
import { FileButton } from '../../../ui/controls/file-button.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { LARGEST_PROGRESS_FILE } from '../model/progress-file.ts';
import { describeExport, describeImport, type Imported } from '../model/progress-text.ts';
import type { Spare } from '../model/work.ts';
import { ImportDialog } from './import-dialog.tsx';
import { exportProgress, importProgress, savedSpares, switchToSpares } from './stored-progress.ts';
import { TaskTitle } from './task-title.tsx';
import shared from '../../../ui/shared.module.css';
import styles from './progress-buttons.module.css';

interface Report {
  readonly kind: 'info' | 'error';
  readonly says: ReactNode;
}

export function ProgressButtons(): ReactNode {
  const [report, setReport] = useState<Report | null>(null);
  const [dialog, setDialog] = useState<{ imported: Imported | null } | null>(null);
  const spares = useStore(savedSpares)?.spares ?? [];

  const save = (): void => {
    const { text, work } = exportProgress();
    download('knightstep-progress.json', new Blob([text], { type: 'application/json' }));
    setReport({ kind: 'info', says: describeExport(work) });
  };
  const open = async (file: File): Promise<void> => {
    try {
      const bytes = await file.slice(0, LARGEST_PROGRESS_FILE + 1).arrayBuffer();
      const imported = importProgress(new Uint8Array(bytes));
      const details = imported.changes.length > 0 && (
        <LinkButton onClick={() => setDialog({ imported })}>
          {say({ defaultMessage: 'See what changed' })}
        </LinkButton>
      );
      setReport({
        kind: 'info',
        says: (
          <>
            {describeImport(imported)} {details}
          </>
        ),
      });
      if (imported.changes.some(({ outcome }) => outcome === 'keptBoth')) setDialog({ imported });
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      setReport({
        kind: 'error',
        says:
          error instanceof InputError
            ? error.message
            : say({
                defaultMessage: 'This file could not be opened. Copy it to this computer first.',
              }),
      });
    }
  };
  const choose = (chosen: readonly Spare[]): void => {
    setDialog(null);
    if (chosen.length === 0) return;
    switchToSpares(chosen);
    setReport({ kind: 'info', says: <Switched to={chosen} /> });
  };

  return (
    <>
      <div className={classes(shared.row, styles.progressFile)}>
        <Button onClick={save}>
          <Download aria-hidden="true" />
          {say({ defaultMessage: 'Export progress' })}
        </Button>
        <FileButton accept=".json,application/json" onFiles={([file]) => void open(file)}>
          <Upload aria-hidden="true" />
          {say({ defaultMessage: 'Import progress' })}
        </FileButton>
        {spares.length > 0 && (
          <Button onClick={() => setDialog({ imported: null })}>
            <ArrowLeftRight aria-hidden="true" />
            {say({ defaultMessage: 'Choose between attempts' })}
          </Button>
        )}
      </div>
      {report && (
        <Notice className={styles.result} kind={report.kind} onDismiss={() => setReport(null)}>
          {report.says}
        </Notice>
      )}
      {dialog && (
        <ImportDialog
          imported={dialog.imported}
          onChoose={choose}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}

function Switched({ to }: { to: readonly Spare[] }): ReactNode {
  return (
    <>
      {say(
        {
          defaultMessage:
            'You have changed to another attempt at {count, plural, one {this task} other {these tasks}}:',
        },
        { count: to.length },
      )}
      <ul>
        {to.map((spare, index) => (
          <li key={index}>
            <TaskTitle of={spare} />
          </li>
        ))}
      </ul>
    </>
  );
}
