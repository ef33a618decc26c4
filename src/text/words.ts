import { perLanguage } from './language.ts';
import { say } from './say.ts';

const numbers = perLanguage(({ locale }) => new Intl.NumberFormat(locale));

const compactNumbers = perLanguage(({ locale }) => ({
  short: new Intl.NumberFormat(locale, { notation: 'compact' }),
  long: new Intl.NumberFormat(locale, {
    notation: 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: 6,
  }),
}));

const lists = perLanguage(({ locale }) => ({
  and: new Intl.ListFormat(locale, { type: 'conjunction' }),
  or: new Intl.ListFormat(locale, { type: 'disjunction' }),
}));

/** A number that stands alone, as in a table. In a message, write `{count, number}`. */
export function formatNumber(value: number | bigint): string {
  return numbers().format(value);
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return lists()[conjunction].format(items);
}

/** The same list, of things that are not text. */
export function listedParts<Item>(
  items: readonly Item[],
  conjunction: 'and' | 'or' = 'and',
): (string | Item)[] {
  const parts = lists()[conjunction].formatToParts(items.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === 'element' ? items[Number(value)] : value));
}

/** A user's text in quotes, on one line, and cut short enough to sit in a message. */
export function quoted(text: string): string {
  const line = text.replaceAll(/\p{Cc}+/gu, ' ');
  return say(
    { defaultMessage: '“{text}”' },
    { text: line.length > 30 ? `${line.slice(0, 30)}…` : line },
  );
}

/** A large number without its zeros: "1.25 million", or rounded where there is no room, "1.3m". */
export function formatCompact(value: number, length: 'long' | 'short' = 'long'): string {
  return compactNumbers()[length].format(value);
}
