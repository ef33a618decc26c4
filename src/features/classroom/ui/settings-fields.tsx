import { Shuffle } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { say } from '../../../text/say.ts';
import { StackedField } from '../../../ui/controls/field.tsx';
import { IconButton } from '../../../ui/controls/icon-button.tsx';
import { Select } from '../../../ui/controls/select.tsx';
import { TextField } from '../../../ui/controls/text-field.tsx';
import { freshSeed } from './fresh-seed.ts';
import styles from './settings-fields.module.css';

/** A form's settings as their address has them, and the way to change some. */
export interface Form<Name extends string> {
  readonly fields: Partial<Record<Name, string>>;
  readonly change: (change: Partial<Record<string, string>>) => boolean;
}

interface FieldProps<Name extends string> {
  readonly form: Form<Name>;
  readonly name: NoInfer<Name>;
  readonly label: string;
  readonly className?: string;
}

/** A row of the fields below, which wraps. */
export function SettingsFields({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.settingsFields}>{children}</div>;
}

export function TypedField<Name extends string>({
  form,
  name,
  label,
  className,
  ...input
}: FieldProps<Name> & Pick<ComponentProps<'input'>, 'placeholder' | 'inputMode'>): ReactNode {
  return (
    <StackedField className={className} data-field={name}>
      {label}
      <TextField
        {...input}
        className={styles.control}
        dir="auto"
        value={form.fields[name] ?? ''}
        onCommit={(text) => form.change({ [name]: text })}
      />
    </StackedField>
  );
}

export function ChoiceField<Name extends string>({
  form,
  name,
  label,
  className,
  options,
}: FieldProps<Name> & { options: readonly (readonly [string, string])[] }): ReactNode {
  return (
    <StackedField className={className} data-field={name}>
      {label}
      <Select
        className={styles.control}
        value={form.fields[name] ?? options[0][0]}
        options={options}
        onChange={(value) => form.change({ [name]: value })}
      />
    </StackedField>
  );
}

export function SeedField({ form }: { form: Form<'seed'> }): ReactNode {
  return (
    <div className={styles.seedField}>
      <TypedField
        form={form}
        name="seed"
        label={say({ defaultMessage: 'Seed' })}
        className={styles.seed}
        inputMode="numeric"
      />
      <IconButton
        icon={Shuffle}
        label={say({ defaultMessage: 'Pick a new seed, for other positions' })}
        onClick={() => form.change({ seed: freshSeed() })}
      />
    </div>
  );
}
