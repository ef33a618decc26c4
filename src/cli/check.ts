import type { Command } from 'commander';
import {
  type CheckOptions,
  CSV_HEADER,
  csvRow,
  type Finding,
  findingsIn,
  isTour,
  LAYOUTS,
  parseCheckOptions,
  remarksOn,
  resultOf,
  tallyOf,
  unreadable,
  type Verdict,
} from '../features/checker/model/index.ts';
import { parseChoice } from '../core/fields.ts';
import { phraseText } from '../methods/narration.ts';
import { EXIT, outputsAreOne, print, tell } from './output.ts';
import { submissionsNamed } from './submissions.ts';

const FORMATS = ['text', 'json', 'csv'] as const;

const EXAMPLES = `
Examples:
  knightstep check tour.txt
  python3 knight.py | knightstep check -
  knightstep check submissions --board 8x8 --format csv > marks.csv`;

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('Judge the tours that a program printed, and say what went wrong.')
    .argument('<file...>', 'files or folders; - is standard input')
    .option('--board <size>', 'the board that the tours should cover, such as 6x5')
    .option('--layout <name>', `${LAYOUTS.join(', ')} (default: worked out)`)
    .option(
      '--numbered-from <0|1>',
      'the first visit number, coordinate or index (default: worked out)',
    )
    .option('--format <name>', `${FORMATS.join(', ')} (default: text)`)
    .addHelpText('after', EXAMPLES)
    .action(runCheck);
}

async function runCheck(files: string[], flags: CheckOptions & { format?: string }): Promise<void> {
  const format = parseChoice('format', flags.format ?? 'text', FORMATS);
  const options = parseCheckOptions(flags);
  const verdicts: Verdict[] = [];
  if (format === 'csv') await print([CSV_HEADER]);
  for (const named of files) {
    for await (const submission of submissionsNamed(named)) {
      const { file } = submission;
      const findings =
        'bytes' in submission
          ? findingsIn(submission.bytes, options)
          : [unreadable(submission.refusal)];
      for (const { verdict } of findings) verdicts.push(verdict);
      await print(
        findings.map((finding) => {
          if (format === 'text') return paragraph(file, finding, findings.length > 1);
          const result = resultOf(finding);
          return format === 'csv'
            ? csvRow(file, result)
            : `${JSON.stringify({ file, ...result })}\n`;
        }),
      );
      // Where the results go to a file or a program, whoever is watching should still hear of it.
      for (const finding of outputsAreOne() ? [] : findings) {
        if (finding.verdict === 'unreadable') tell(`${shown(file)}: ${finding.reason}`);
      }
    }
  }
  if (verdicts.length > 1 && (format === 'text' || process.stderr.isTTY)) tell(tallyOf(verdicts));
  if (verdicts.includes('unreadable')) process.exitCode = EXIT.badRequest;
  else process.exitCode = verdicts.every(isTour) ? EXIT.done : EXIT.noTour;
}

/** A file's name must not be able to send codes to the terminal. */
function shown(file: string): string {
  return file.replaceAll(/\p{Cc}/gu, '?');
}

function paragraph(file: string, finding: Finding, isOneOfSeveral: boolean): string {
  const { verdict, reason, line, readAs, doubts, causes } = resultOf(finding);
  const remarks =
    finding.verdict === 'unreadable'
      ? []
      : remarksOn(finding).map((phrase) => phraseText(finding.walk.board, phrase));
  return `${[
    `${shown(file)}${isOneOfSeveral && line ? `:${line}` : ''}: ${verdict}. ${reason}`,
    ...(readAs ? [`Read as: ${readAs}.`] : []),
    ...doubts,
    ...remarks,
    ...causes.map(({ text }) => `Likely cause: ${text}`),
  ].join('\n  ')}\n`;
}
