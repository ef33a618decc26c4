import type { ReactNode } from 'react';

interface Props {
  readonly accept: string;
  readonly onFile: (file: File) => void;
  readonly children: ReactNode;
}

export function FileButton({ accept, onFile, children }: Props): ReactNode {
  return (
    <label className="button file-button">
      {children}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Cleared, so that choosing the same file again counts.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
