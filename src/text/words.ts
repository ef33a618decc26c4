const grouped = new Intl.NumberFormat('en-US');

export function formatNumber(value: number): string {
  return grouped.format(value);
}

/** "1 move", "1,200 moves". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: string = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

/** A user's text in quotes, on one line, and cut short enough to sit in a message. */
export function quoted(text: string): string {
  const line = text.replaceAll(/\p{Cc}+/gu, ' ');
  return `"${line.length > 30 ? `${line.slice(0, 30)}…` : line}"`;
}
