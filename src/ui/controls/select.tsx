import type { ComponentProps, ReactNode } from 'react';

interface Props<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({
  options,
  onChange,
  ...select
}: Props<Value>): ReactNode {
  return (
    <select {...select} onChange={({ target }) => onChange(options[target.selectedIndex][0])}>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
