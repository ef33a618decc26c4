import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../classes.ts';

/** A control with its label beside it. */
export function Field({ className, children, ...rest }: ComponentProps<'label'>): ReactNode {
  return (
    <label className={classes('field', className)} {...rest}>
      {children}
    </label>
  );
}

/** Like a field, for controls that have names of their own. */
export function FieldGroup({ className, ...rest }: ComponentProps<'span'>): ReactNode {
  return <span className={classes('field', className)} {...rest} />;
}

/** A control with its label above it. */
export function StackedField({ className, children, ...rest }: ComponentProps<'label'>): ReactNode {
  return (
    <label className={classes('stacked-field', className)} {...rest}>
      {children}
    </label>
  );
}

/** Why what was typed is refused. */
export function FieldError({ className, ...rest }: ComponentProps<'p'>): ReactNode {
  return <p className={classes('field-error', className)} {...rest} />;
}

/** A row of fields and checkboxes, which wraps. */
export function FieldRow({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classes('option-row', className)} {...rest} />;
}
