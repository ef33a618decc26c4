import type { Command } from 'commander';
import { parseWhole } from '../core/fields.ts';
import { LIMITS } from '../core/limits.ts';
import { NAMED_ORDERS } from '../core/moves.ts';
import { LETTER_RULES, type ProblemRequest, TIE_NAMES } from '../core/problem.ts';
import { METHOD_NAMES } from '../methods/registry.ts';
import { formatNumber } from '../text/words.ts';

export interface ProblemFlags extends ProblemRequest {
  readonly maxSteps?: string;
}

export function withProblemOptions(
  command: Command,
  defaultMethod: 'auto' | 'warnsdorff',
): Command {
  const methods = new Set([defaultMethod, ...METHOD_NAMES]);
  const orders = [...NAMED_ORDERS.keys()].join(', ');
  return command
    .option('--board <size>', 'columns x rows, such as 6x5 (default: 8x8)')
    .option('--start <square>', 'c5; 3,4 from the top left; or 3/5 as file/rank (default: a1)')
    .option('--method <name>', `${[...methods].join(', ')} (default: ${defaultMethod})`)
    .option('--tie <rule>', `for warnsdorff: ${TIE_NAMES.join(', ')} (default: order)`)
    .option('--order <codes>', `the eight move codes in order, or ${orders}`)
    .option('--seed <number>', 'for whatever is drawn at random (default: 1)')
    .option('--closed', 'end a knight’s move from the start')
    .option('--prune', 'abandon a path as soon as it provably cannot finish')
    .option('--backtrack', 'undo moves at a dead end (default for warnsdorff and plain)')
    .option('--no-backtrack', 'stop at the first dead end')
    .option('--end <square>', 'for roget: the last square')
    .option(
      '--rule <name>',
      `for collini and roget: ${LETTER_RULES.join(', ')} (default: look-ahead)`,
    )
    .option('--path <squares>', 'begin with this path, such as c5,b7,d8')
    .option('--force <overrides>', 'forced choices, as in the debugger’s address')
    .option('--max-steps <number>', `give up here (default: ${formatNumber(LIMITS.commandSteps)})`);
}

export function stepLimitOf(flags: ProblemFlags): number {
  return parseWhole('max-steps', flags.maxSteps ?? LIMITS.commandSteps, 0, Infinity);
}
