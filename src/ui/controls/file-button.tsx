import type { ReactNode } from 'react';
import shared from '../shared.module.css';
import { buttonProps } from './button.tsx';
import styles from './file-button.module.css';

interface Props {
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Given at least one file. */
  readonly onFiles: (files: File[]) => void;
  readonly children: ReactNode;
}

export function FileButton({ accept, multiple, onFiles, children }: Props): ReactNode {
  return (
    <label {...buttonProps({ className: styles.fileButton })}>
      {children}
      <input
        type="file"
        className={shared.visuallyHidden}
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Cleared, so that choosing the same file again counts.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
