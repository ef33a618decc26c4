import { type Finding, findingsIn, unreadable } from './findings.ts';
import type { ReadOptions } from './reading/reading.ts';

/** A text to check, or the reason why a file could not be had. */
export type Source = { readonly text: string } | { readonly refusal: string };

export interface CheckRequest {
  readonly sources: readonly Source[];
  readonly options: ReadOptions;
}

export function checkAll({ sources, options }: CheckRequest): Finding[][] {
  return sources.map((source) =>
    'text' in source ? findingsIn(source.text, options) : [unreadable(source.refusal)],
  );
}
