import { attempt, InputError } from '../../core/input-error.ts';
import { quoted } from '../../text/words.ts';

export interface FieldReader {
  /** A field's value. If it is absent, or bad and so added to `errors`, the value `otherwise`. */
  readonly read: <Value>(field: string, parse: (text: string) => Value, otherwise: Value) => Value;
  readonly errors: string[];
}

/** Reads those fields of an address that a page can do without. */
export function fieldReader(
  fields: Readonly<Record<string, string>>,
  known: ReadonlySet<string>,
): FieldReader {
  const unknown = Object.keys(fields).find((field) => !known.has(field));
  const errors =
    unknown === undefined
      ? []
      : [`Bad address: ${quoted(unknown)} is no setting, and was ignored. Check its spelling.`];
  return {
    errors,
    read(field, parse, otherwise) {
      const value = field in fields ? attempt(() => parse(fields[field])) : otherwise;
      if (!(value instanceof InputError)) return value;
      errors.push(value.message);
      return otherwise;
    },
  };
}
