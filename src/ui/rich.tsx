import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import type { Values, ValuesArgument } from '../text/placeholders.ts';
import { type English, partsOf } from '../text/say.ts';

type Tag = (children: ReactNode) => ReactNode;

const PLAIN_TAGS = {
  b: (children) => <b>{children}</b>,
  i: (children) => <i>{children}</i>,
  code: (children) => <code>{children}</code>,
  kbd: (children) => <kbd>{children}</kbd>,
} satisfies Record<string, Tag>;

/**
 * A message with elements in it. The tags `b`, `i`, `code` and `kbd` need no value.
 *
 * @example
 * rich({ defaultMessage: 'Read <a>the lesson</a>.' }, { a: linkTag(lessonLink('ties')) });
 */
export function rich<const Text extends string>(
  english: English<Text>,
  ...values: ValuesArgument<Omit<Values<Text, ReactElement, Tag>, keyof typeof PLAIN_TAGS>>
): ReactNode;
export function rich(english: { defaultMessage: string }, values: object = {}): ReactNode {
  const given = Object.entries<unknown>({ ...PLAIN_TAGS, ...values }).map(([name, value]) => [
    name,
    typeof value === 'function' ? (parts: ReactNode[]) => value(inOrder(parts)) : value,
  ]);
  return inOrder(partsOf<ReactNode>(english, Object.fromEntries(given)));
}

export function linkTag(href: string): Tag {
  return (children) => <a href={href}>{children}</a>;
}

/** As separate children, the parts need no keys. */
function inOrder(parts: readonly ReactNode[]): ReactNode {
  return createElement(Fragment, null, ...parts);
}
