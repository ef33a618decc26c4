import type { Command } from 'commander';
import { type Board, squareName } from '../core/board.ts';
import { parseChoice } from '../core/fields.ts';
import { counted } from '../core/words.ts';
import { matrixLines } from '../formats/matrix.ts';
import { solveRequest } from '../methods/auto.ts';
import type { Solution } from '../methods/solve.ts';
import { EXIT, print, tell } from './output.ts';
import { type ProblemFlags, stepLimitOf, withProblemOptions } from './problem-options.ts';

const FORMATS = ['matrix', 'moves', 'json', 'stats'] as const;
type Format = (typeof FORMATS)[number];

const EXAMPLES = `
Examples:
  knightstep solve --start c5
  knightstep solve --board 1000 --format stats
  knightstep solve --method roget --start a1 --end h1
  knightstep solve --board 6x5 --closed --format moves
  knightstep solve --start a8 --method plain --order wirth --format stats`;

export function addSolve(program: Command): void {
  withProblemOptions(program.command('solve').description('Print a tour.'), 'auto')
    .option('--format <name>', `${FORMATS.join(', ')} (default: matrix)`)
    .addHelpText('after', EXAMPLES)
    .action(runSolve);
}

async function runSolve(flags: ProblemFlags & { format?: string }): Promise<void> {
  const format = parseChoice('format', flags.format ?? 'matrix', FORMATS);
  const solution = solveRequest(flags, stepLimitOf(flags));
  const { outcome, reason, skipped = [], method, steps, moves, backtracks } = solution.stats;
  await print(formatted(format, solution.stats, solution));

  for (const override of skipped) tell(`Override ${override}.`);
  if (reason !== undefined) {
    const hitLimit = outcome === 'gaveUp' && steps === stepLimitOf(flags);
    tell(hitLimit ? `${reason} Raise --max-steps to search further.` : reason);
  } else if (process.stderr.isTTY) {
    tell(
      `Solved by ${method} in ${counted(moves, 'move')}, with ${counted(backtracks, 'backtrack')}.`,
    );
  }
  process.exitCode = outcome === 'solved' ? EXIT.done : EXIT.noTour;
}

function* formatted(format: Format, board: Board, { stats, path }: Solution): Generator<string> {
  // An exhausted or abandoned search has no path worth printing as if it were a result.
  const showsPath = stats.outcome === 'solved' || stats.outcome === 'stuck';
  if (format === 'stats') {
    yield `${JSON.stringify(stats)}\n`;
  } else if (format === 'json') {
    yield `${JSON.stringify(stats).slice(0, -1)},"path":["`;
    yield* joinedNames(board, path, '","');
    yield '"]}\n';
  } else if (showsPath && format === 'moves') {
    yield* joinedNames(board, path, ' ');
    yield '\n';
  } else if (showsPath) {
    for (const line of matrixLines(board, path)) yield `${line}\n`;
  }
}

function* joinedNames(board: Board, path: Int32Array, separator: string): Generator<string> {
  for (let index = 0; index < path.length; index++) {
    yield (index === 0 ? '' : separator) + squareName(board, path[index]);
  }
}
