import { message } from '../text/say.ts';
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
        message(
          {
            defaultMessage:
              '{text} is not a forced choice. Write the step, a dot and the choice, such as 12.b5, or remove it.',
          },
          { text: quoted(item) },
        ),
      );
    }
    const step = Number(match[1]);
    if (step <= (decisions.at(-1)?.step ?? 0)) {
      throw new InputError(
        'force',
        message(
          {
            defaultMessage:
              'The forced choice {text} is out of order. List the choices by step, starting from step 1, with at most one for each step.',
          },
          { text: quoted(item) },
        ),
      );
    }
    decisions.push({ step, option: match[2] });
  }
  return decisions;
}

export function printDecisions(decisions: readonly Decision[]): string {
  return decisions.map(({ step, option }) => `${step}.${option}`).join(',');
}
