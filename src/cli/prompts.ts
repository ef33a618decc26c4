import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { cancel, confirm, isCancel, log, outro, text, updateSettings } from '@clack/prompts';
import { parseBoard, parseSquare } from '../core/fields.ts';
import { attempt, InputError } from '../core/input-error.ts';
import type { ProblemRequest } from '../core/problem.ts';
import { say } from '../text/say.ts';
import { assertWritable } from './write-file.ts';

// Ctrl+D ends the input, which would otherwise leave a question waiting for ever.
updateSettings({ aliases: { '\u0004': 'cancel' } });

/** Asks until `parse` accepts the answer. Enter alone takes `usual`. Null if the user gives up. */
async function ask(
  message: string,
  usual: string,
  parse: (answer: string) => unknown,
): Promise<string | null> {
  for (;;) {
    const answer = await text({ message, placeholder: usual, defaultValue: usual });
    if (isCancel(answer)) return null;
    // Asked afresh, so that the next answer is not typed on the end of the bad one.
    const parsed = attempt(() => parse(answer));
    if (!(parsed instanceof InputError)) return answer;
    log.error(parsed.message);
  }
}

async function agrees(message: string): Promise<boolean> {
  const answers = {
    active: say({ defaultMessage: 'Yes' }),
    inactive: say({ defaultMessage: 'No' }),
  };
  return (await confirm({ message, initialValue: false, ...answers })) === true;
}

export async function askForProblem(): Promise<ProblemRequest | null> {
  const board = await ask(
    say({
      defaultMessage: 'What size is the board? Type 8 for 8×8, or 6x5 for 6 columns and 5 rows.',
    }),
    '8x8',
    (size) => parseBoard(size, Infinity),
  );
  const start =
    board &&
    (await ask(
      say({
        defaultMessage:
          'Which square does the knight start on? Type a name such as c5, or a column and a row such as 3,4.',
      }),
      'a1',
      (square) => parseSquare('start', square, parseBoard(board, Infinity)),
    ));
  if (board && start) return { board, start };
  cancel(say({ defaultMessage: 'Cancelled.' }));
  return null;
}

/** No shell stands between the answer and the disk to do this. */
function expanded(name: string): string {
  return name.trim().replace(/^~(?=[/\\])/, homedir());
}

export async function askForFile(
  usual: string,
  save: (file: string) => Promise<void>,
): Promise<void> {
  if (!(await agrees(say({ defaultMessage: 'Save this to a file?' })))) return;
  for (;;) {
    const name = await ask(
      say({ defaultMessage: 'What should the file be called?' }),
      usual,
      (answer) => assertWritable(expanded(answer)),
    );
    if (name === null) return cancel(say({ defaultMessage: 'Nothing was saved.' }));
    const file = expanded(name);
    if (
      existsSync(file) &&
      !(await agrees(say({ defaultMessage: '{file} already exists. Replace it?' }, { file })))
    )
      continue;
    try {
      await save(file);
      return outro(say({ defaultMessage: 'Saved in {file}.' }, { file }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      log.error(error.message);
    }
  }
}
