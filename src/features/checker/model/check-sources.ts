import type { Job } from '../../../core/run.ts';
import type { Message } from '../../../text/say.ts';
import { type Finding, findingsIn, unreadable } from './findings.ts';
import type { ReadOptions } from './reading/reading.ts';

/** A text to check, or the reason why a file could not be had. */
export type Source = { readonly text: string } | { readonly refusal: Message };

export interface CheckRequest {
  readonly sources: readonly Source[];
  readonly options: ReadOptions;
}

/** The findings in each source. */
export function* checkSources({ sources, options }: CheckRequest): Job<Finding[][]> {
  const findings: Finding[][] = [];
  for (const source of sources) {
    yield findings.push(
      'text' in source ? findingsIn(source.text, options) : [unreadable(source.refusal)],
    );
  }
  return findings;
}
