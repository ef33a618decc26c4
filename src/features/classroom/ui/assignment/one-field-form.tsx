import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { attempt, InputError } from '../../../../core/input-error.ts';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { FieldError, StackedField } from '../../../../ui/controls/field.tsx';
import styles from './one-field-form.module.css';

interface Props extends Pick<ComponentProps<'input'>, 'placeholder' | 'autoCapitalize'> {
  readonly label: string;
  readonly action: string;
  readonly large?: boolean;
  /** May throw an InputError, which is shown under the field. */
  readonly onSubmit: (text: string) => void;
}

export function OneFieldForm({ label, action, large, onSubmit, ...input }: Props): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const errorId = useId();
  return (
    <form
      className={classes(styles.oneField, large && styles.large)}
      onSubmit={(event) => {
        event.preventDefault();
        const outcome = attempt(() => onSubmit(text));
        setError(outcome instanceof InputError ? outcome.message : null);
        if (!(outcome instanceof InputError)) setText('');
      }}
    >
      <StackedField>
        {label}
        <input
          {...input}
          className={styles.input}
          type="text"
          translate="no"
          dir="auto"
          autoComplete="off"
          spellCheck={false}
          value={text}
          aria-invalid={error !== null || undefined}
          aria-describedby={error ? errorId : undefined}
          onChange={({ target }) => setText(target.value)}
        />
      </StackedField>
      <Button type="submit" className={styles.submit}>
        {action}
      </Button>
      {error && (
        <FieldError className={styles.error} id={errorId} role="alert">
          {error}
        </FieldError>
      )}
    </form>
  );
}
