import type { ReactNode } from 'react';
import styles from './checkbox.module.css';

interface Props {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
  readonly title?: string;
  readonly children: ReactNode;
}

export function Checkbox({ onChange, title, children, ...input }: Props): ReactNode {
  return (
    <label className={styles.checkbox} title={title}>
      <input type="checkbox" {...input} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
