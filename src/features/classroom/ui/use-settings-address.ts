import { useEffect, useEffectEvent, useState } from 'react';
import { attempt, InputError } from '../../../core/input-error.ts';
import {
  onAddressChange,
  pushAddress,
  splitAddress,
} from '../../../platform/address/address-bar.ts';
import { fieldReader } from '../../../platform/address/field-reader.ts';

type Fields = Partial<Record<string, string>>;

/** How a page's settings are written in its address. */
export interface AddressForm<Value, Known extends Fields> {
  readonly route: string;
  readonly fields: readonly string[];
  readonly parse: (fields: Fields) => Value;
  readonly print: (value: Value) => Known;
}

export interface AddressedSettings<Value, Known extends Fields> {
  /** Null until the address or the user has given settings that could be read. */
  readonly chosen: Value | null;
  readonly errors: readonly string[];
  /** Takes up these settings. False if they are refused. */
  readonly choose: (fields: Known) => boolean;
  readonly dismissErrors: () => void;
}

export function addressFor(route: string, fields: Fields): string {
  const given = Object.entries(fields).flatMap(([field, value]) =>
    value === undefined ? [] : [[field, value]],
  );
  return `#/${route}?${new URLSearchParams(given).toString().replaceAll('%2C', ',')}`;
}

/** A new draw. Short, so that it can be read out or copied from a printed page. */
export function freshSeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000));
}

export function useSettingsAddress<Value, Known extends Fields>(
  form: AddressForm<Value, Known>,
): AddressedSettings<Value, Known> {
  const read = (hash: string): { chosen: Value | null; errors: string[] } => {
    const { fields } = splitAddress(hash);
    if (Object.keys(fields).length === 0) return { chosen: null, errors: [] };
    const chosen = attempt(() => form.parse(fields));
    if (chosen instanceof InputError) return { chosen: null, errors: [chosen.message] };
    return { chosen, errors: fieldReader(fields, new Set(form.fields)).errors };
  };
  const [state, setState] = useState(() => read(location.hash));
  const follow = useEffectEvent((hash: string) => setState(read(hash)));
  useEffect(() => onAddressChange((hash) => follow(hash)), []);

  return {
    ...state,
    choose(fields) {
      const chosen = attempt(() => form.parse(fields));
      if (chosen instanceof InputError) {
        setState({ ...state, errors: [chosen.message] });
        return false;
      }
      pushAddress(addressFor(form.route, form.print(chosen)));
      setState({ chosen, errors: [] });
      return true;
    },
    dismissErrors: () => setState({ ...state, errors: [] }),
  };
}
