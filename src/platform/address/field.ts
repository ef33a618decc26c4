import { parseChoice, parseSwitch, parseWhole } from '../../core/fields.ts';

/** One field of an address, with a meaning of its own. For example, `whole(1, 50, 5)`. */
export interface Field<Value> {
  /** Throws an InputError. */
  parse(name: string, text: string): Value;
  print(value: NonNullable<Value>): string;
  /** Its value when it is absent or bad. A link leaves this value out. */
  readonly otherwise: Value;
}

export function whole<Otherwise extends number | null>(
  least: number,
  most: number,
  otherwise: Otherwise,
): Field<number | Otherwise> {
  return { parse: (name, text) => parseWhole(name, text, least, most), print: String, otherwise };
}

export function onOff<Otherwise extends boolean | null>(
  otherwise: Otherwise,
): Field<boolean | Otherwise> {
  return { parse: parseSwitch, print: (on) => (on ? '1' : '0'), otherwise };
}

export function oneOf<const Choice extends string | number, const Otherwise extends Choice | null>(
  choices: readonly Choice[],
  otherwise: Otherwise,
): Field<Choice | Otherwise> {
  const names = choices.map(String);
  return {
    parse: (name, text) => choices[names.indexOf(parseChoice(name, text, names))],
    print: String,
    otherwise,
  };
}

/** Choices between commas, each counted once. An empty list is written `none`. */
export function someOf<Choice extends string, Otherwise extends readonly Choice[] | null>(
  choices: readonly Choice[],
  otherwise: Otherwise,
): Field<readonly Choice[] | Otherwise> {
  return {
    parse(name, text) {
      const named = text
        .split(',')
        .map((item) => parseChoice(name, item, [...choices, 'none'] as const));
      return [...new Set(named)].flatMap((item) => choices.filter((choice) => choice === item));
    },
    print: (items) => items.join(',') || 'none',
    otherwise,
  };
}

export const freeText: Field<string> = { parse: (_, text) => text, print: String, otherwise: '' };
