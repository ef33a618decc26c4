import { type Message, wordsOf } from '../text/say.ts';
import type { Job } from './run.ts';

/** A bad request. Its message says, in whole sentences, what is wrong and what to do. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly field: string;
  /** The message as an id and values. Programs that use the library may give plain text. */
  readonly explanation: Message | string;

  constructor(field: string, explanation: Message | string) {
    super(typeof explanation === 'string' ? `Bad ${field}: ${explanation}` : wordsOf(explanation));
    this.field = field;
    this.explanation = explanation;
  }
}

/** Runs a parser and returns its complaint as a value. Any other exception is a bug, and escapes. */
export function attempt<Value>(parse: () => Value): Value | InputError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Likewise for a job. */
export function* attemptJob<Value>(job: Job<Value>): Job<Value | InputError> {
  try {
    return yield* job;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
