import { FolderOpen, X } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import { say } from '../../../text/say.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { StackedField } from '../../../ui/controls/field.tsx';
import { refusalOf } from '../model/unreadable.ts';
import { LONGEST_SAVED_TEXT } from './pasted-text.ts';
import { OutputField } from './output-field.tsx';
import { FileButton } from '../../../ui/controls/file-button.tsx';
import { type NamedSource, readFiles } from './read-files.ts';
import type { Sources } from './use-sources.ts';
import shared from '../../../ui/shared.module.css';
import styles from './source-panel.module.css';

/** The text being checked, and the ways to change it. A file's text is shown, but not edited. */
export function SourcePanel({
  source,
  sources,
}: {
  source: NamedSource;
  sources: Sources;
}): ReactNode {
  const { areFiles, open, paste } = sources;
  const text = 'text' in source && !(areFiles && refusalOf(source.text)) ? source.text : '';
  const isTooLong = text.length > LONGEST_SAVED_TEXT;
  // A text box takes many seconds to lay out megabytes, so they never enter it.
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length <= LONGEST_SAVED_TEXT && !areFiles && !isTooLong) return;
    event.preventDefault();
    paste(pasted);
  };
  return (
    <>
      <StackedField className={styles.checkText}>
        {areFiles ? (
          <span translate="no">{source.name}</span>
        ) : (
          <span>{say({ defaultMessage: 'What your program printed' })}</span>
        )}
        <OutputField
          className={styles.output}
          value={isTooLong ? '' : text}
          readOnly={areFiles || isTooLong}
          placeholder={
            isTooLong
              ? say(
                  {
                    defaultMessage:
                      'The text has {count, number} characters, which is too many to show or keep.',
                  },
                  { count: text.length },
                )
              : areFiles
                ? ''
                : say({ defaultMessage: 'Paste it here, or drop files.' })
          }
          onChange={paste}
          onPaste={onPaste}
        />
      </StackedField>
      <div className={shared.row}>
        <FileButton multiple onFiles={(files) => void readFiles(files).then(open)}>
          <FolderOpen aria-hidden="true" />
          {say({ defaultMessage: 'Open files' })}
        </FileButton>
        {(areFiles || text !== '') && (
          <Button onClick={() => (areFiles ? open([]) : paste(''))}>
            <X aria-hidden="true" />
            {areFiles ? say({ defaultMessage: 'Close files' }) : say({ defaultMessage: 'Clear' })}
          </Button>
        )}
      </div>
    </>
  );
}
