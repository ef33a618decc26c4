import { formatNumber, listed } from '../../../text/words.ts';
import { csvLine } from '../../../formats/csv.ts';
import { phraseText } from '../../../methods/narration.ts';
import type { Cause } from './cause.ts';
import type { Doubt, Finding } from './findings.ts';
import { VERDICTS, type Verdict } from './judge.ts';
import { printCheckOptions } from './options.ts';
import type { Outlook } from './outlook.ts';

/** A finding as plain data. What does not apply is null. */
export interface CheckResult {
  readonly verdict: Verdict;
  readonly cols: number | null;
  readonly rows: number | null;
  /** How many squares have a visit. */
  readonly visited: number;
  readonly reason: string;
  /** The first visit, from 1, that is missing, repeats a square or is no knight's move. */
  readonly firstBadMove: number | null;
  /** The line of the text where the tour begins. */
  readonly line: number | null;
  /** "8×8 matrix, numbered from 0". */
  readonly readAs: string | null;
  /** Other readings and assumptions, each with the option that settles it. */
  readonly doubts: readonly string[];
  readonly causes: readonly { readonly id: Cause['id']; readonly text: string }[];
  /** Whether a legal path obeys Warnsdorff's rule, and the first visit that does not. */
  readonly obeysWarnsdorff: boolean | null;
  readonly firstDeparture: number | null;
  /** For a partial path. `no` is proved; `unsettled` means that the search gave up. */
  readonly canFinish: Outlook['answer'] | null;
}

export function resultOf(finding: Finding): CheckResult {
  const judged = finding.verdict === 'unreadable' ? null : finding;
  const board = judged?.walk.board ?? { cols: 0, rows: 0 };
  const { verdict, reason, causes } = finding;
  return {
    verdict,
    cols: judged && board.cols,
    rows: judged && board.rows,
    visited: judged?.visited ?? 0,
    reason: typeof reason === 'string' ? reason : phraseText(board, reason),
    firstBadMove: judged?.fault?.visit ?? null,
    line: judged?.line ?? null,
    readAs: judged?.readAs ?? null,
    doubts: judged?.doubts.map(withRemedy) ?? [],
    causes: causes.map(({ id, title, phrase }) => ({
      id,
      text: `${title}. ${phraseText(board, phrase)}`,
    })),
    obeysWarnsdorff: judged && verdict !== 'invalid' ? judged.departure === null : null,
    firstDeparture: judged?.departure?.visit ?? null,
    canFinish: judged?.outlook?.answer ?? null,
  };
}

function withRemedy({ text, options }: Doubt): string {
  if (!options) return `${text} Give --board to settle it.`;
  const [[flag, value]] = Object.entries(printCheckOptions(options));
  return `${text} Give --${flag} ${value} to read it so.`;
}

const COLUMNS = [
  'verdict',
  'cols',
  'rows',
  'visited',
  'reason',
  'firstBadMove',
  'line',
  'readAs',
  'doubts',
  'causes',
  'obeysWarnsdorff',
  'firstDeparture',
  'canFinish',
] as const;

export const CSV_HEADER: string = csvLine(['file', ...COLUMNS]);

export function csvRow(file: string, result: CheckResult): string {
  const cells = {
    ...result,
    doubts: result.doubts.join(' '),
    causes: result.causes.map(({ text }) => text).join(' '),
  };
  return csvLine([file, ...COLUMNS.map((column) => cells[column])]);
}

/** "3 checked: 2 open and 1 invalid." */
export function tallyOf(verdicts: readonly Verdict[]): string {
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = verdicts.filter((other) => other === verdict);
    return length > 0 ? [`${formatNumber(length)} ${verdict}`] : [];
  });
  return `${formatNumber(verdicts.length)} checked: ${listed(counts)}.`;
}
