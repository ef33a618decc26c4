import { textOf } from './fields.ts';
import { InputError } from './input-error.ts';
import { quoted } from '../text/words.ts';

/** A learner's choice in a classical method: at this step, take the option with this name. */
export interface Decision {
  readonly step: number;
  readonly option: string;
}

const COMPACT_FORM = /^(\d{1,9})\.([a-z][a-z\d-]{0,19})$/;

export function parseDecisions(value: unknown): Decision[] {
  const decisions: Decision[] = [];
  const text = Array.isArray(value) && value.length === 0 ? '' : textOf('force', value);
  for (const item of text.split(',').map((piece) => piece.trim())) {
    if (item === '') continue;
    const match = COMPACT_FORM.exec(item);
    if (!match) {
      throw new InputError(
        'force',
        `${quoted(item)} is not a choice. Write step.option, such as 12.b5, or remove it.`,
      );
    }
    const step = Number(match[1]);
    if (step <= (decisions.at(-1)?.step ?? 0)) {
      throw new InputError(
        'force',
        `${quoted(item)} is out of order. Give one choice a step, rising from step 1.`,
      );
    }
    decisions.push({ step, option: match[2] });
  }
  return decisions;
}

export function printDecisions(decisions: readonly Decision[]): string {
  return decisions.map(({ step, option }) => `${step}.${option}`).join(',');
}
