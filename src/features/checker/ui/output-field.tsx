import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../../../ui/classes.ts';
import shared from '../../../ui/shared.module.css';
import styles from './output-field.module.css';

interface Props extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  readonly onChange: (text: string) => void;
}

/** A box for a program's output, which keeps its columns in line. */
export function OutputField({ className, onChange, ...area }: Props): ReactNode {
  return (
    <textarea
      className={classes(shared.mono, styles.outputField, className)}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      // A matrix must not wrap, and a list on one long line must.
      wrap={
        /^.{200}/m.test(String(area.value)) &&
        !/^.{200,}\n.{200,}\n.{200}/m.test(String(area.value))
          ? 'soft'
          : 'off'
      }
      onChange={({ target }) => onChange(target.value)}
      {...area}
    />
  );
}
