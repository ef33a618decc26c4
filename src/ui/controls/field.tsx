import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../classes.ts';
import shared from '../shared.module.css';
import styles from './field.module.css';

/** A control with its label beside it. */
export function Field({ className, children, ...rest }: ComponentProps<'label'>): ReactNode {
  return (
    <label className={classes(styles.field, className)} {...rest}>
      {children}
    </label>
  );
}

/** Like a field, for controls that have names of their own. */
export function FieldGroup({ className, ...rest }: ComponentProps<'span'>): ReactNode {
  return <span className={classes(styles.field, className)} {...rest} />;
}

/** A control with its label above it. */
export function StackedField({ className, children, ...rest }: ComponentProps<'label'>): ReactNode {
  return (
    <label className={classes(styles.stackedField, className)} {...rest}>
      {children}
    </label>
  );
}

/** Why what was typed is refused. */
export function FieldError({ className, ...rest }: ComponentProps<'p'>): ReactNode {
  return <p className={classes(styles.fieldError, className)} {...rest} />;
}

/** A row of fields and checkboxes, which wraps. */
export function FieldRow({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classes(shared.row, styles.optionRow, className)} {...rest} />;
}
