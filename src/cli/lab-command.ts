import type { Command } from 'commander';
import { parseChoice } from '../core/fields.ts';
import {
  csvLines,
  type Experiment,
  progressNote,
  type Records,
  runExperiment,
} from '../features/lab/model/index.ts';
import { say } from '../text/say.ts';
import { formatNumber } from '../text/words.ts';
import { formatHelp, withDefault } from './help.ts';
import { EXIT, print } from './output.ts';
import { withProblemOptions } from './problem-options.ts';
import { threadPool } from './threads.ts';

const FORMATS = ['text', 'json', 'csv'] as const;
type Format = (typeof FORMATS)[number];
const WORKER_SCRIPT = 'lab-worker.js';
const REDRAW_MS = 100;

export interface FormatFlag {
  readonly format?: string;
}

/** A problem's options, of which the help leaves out those that the experiment has no use for. */
export function withLabOptions(
  command: Command,
  unused: readonly string[],
  budget: number,
): Command {
  for (const option of withProblemOptions(command, 'warnsdorff').options) {
    if (unused.includes(option.attributeName())) option.hideHelp();
    if (option.name() === 'max-steps') {
      option.description = withDefault(
        say({ defaultMessage: 'Give up on a start square after this many steps.' }),
        formatNumber(budget),
      );
    }
  }
  return command.option('--format <name>', formatHelp(FORMATS));
}

export function formatOf({ format = 'text' }: FormatFlag): Format {
  return parseChoice('format', format, FORMATS);
}

/** Runs it on every core, with a progress bar if someone is watching. */
export async function runWithProgress<Result>(experiment: Experiment<Result>): Promise<Result> {
  const pool = threadPool(new URL(WORKER_SCRIPT, import.meta.url));
  if (!process.stderr.isTTY) return runExperiment(experiment, pool);

  const { progress } = await import('@clack/prompts');
  const cancelled = say({ defaultMessage: 'Cancelled. No results were printed.' });
  const bar = progress({
    output: process.stderr,
    max: 100,
    size: 30,
    withGuide: false,
    cancelMessage: cancelled,
    errorMessage: cancelled,
  });
  const began = performance.now();
  let shown = 0;
  const timer = setInterval(() => {
    const done = experiment.progress();
    const reached = Math.floor(100 * done);
    bar.advance(reached - shown, progressNote(performance.now() - began, done));
    shown = reached;
  }, REDRAW_MS);
  bar.start(progressNote(0, 0));
  // The bar takes over Ctrl-C and the signals, and would exit as if all were well.
  process.once('exit', markInterrupted).once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await runExperiment(experiment, pool);
  } finally {
    process.off('exit', markInterrupted).off('SIGINT', interrupt).off('SIGTERM', interrupt);
    clearInterval(timer);
    bar.clear();
  }
}

function markInterrupted(): void {
  process.exitCode = EXIT.cancelled;
}

function interrupt(): never {
  process.exit(EXIT.cancelled);
}

interface Report {
  text(): Iterable<string>;
  json(): unknown;
  csv(): Records;
}

export function printReport(format: Format, report: Report): Promise<void> {
  if (format === 'csv') return print(csvLines(report.csv()));
  if (format === 'json') return print([JSON.stringify(report.json()), '\n']);
  return print(Array.from(report.text(), (line) => `${line}\n`));
}

/** Lines of columns, set to the right except for the first `leftColumns`. */
export function aligned(rows: readonly (readonly string[])[], leftColumns: number = 0): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((text, column) =>
        column < leftColumns ? text.padEnd(widths[column]) : text.padStart(widths[column]),
      )
      .join('  ')
      .trimEnd(),
  );
}
