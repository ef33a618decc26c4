import { type Board, type Square, squareName } from '../../../core/board.ts';
import { parseSwitch, parseWhole } from '../../../core/fields.ts';
import { attempt, InputError } from '../../../core/input-error.ts';
import {
  type DroppedStage,
  parseSkip,
  parseTask,
  type Task,
  TASK_FIELDS,
  taskKey,
} from '../model/task.ts';
import { splitAddress } from '../../../platform/address/address-bar.ts';
import { type FieldReader, fieldReader } from '../../../platform/address/field-reader.ts';

export const AIDS = ['heatmap', 'legal', 'ratings', 'codes'] as const;

/** What helps with a task without changing it. */
export interface Aids extends Readonly<Record<(typeof AIDS)[number], boolean>> {
  /** The stages to drop. With none, an attempt keeps those that it had dropped. */
  readonly skip: readonly DroppedStage[];
}

export interface PracticeView {
  readonly task: Task;
  readonly aids: Aids;
  /** The slip of the summary that is being looked at, counted from 1. */
  readonly slip?: number;
}

const KNOWN_FIELDS: ReadonlySet<string> = new Set([...TASK_FIELDS, ...AIDS, 'skip', 'slip']);

/** In Warnsdorff mode `ratings` shows those of a dropped stage, which is what a student expects. */
export function defaultAids({ mode }: Task): Aids {
  return {
    heatmap: false,
    legal: mode === 'free',
    ratings: mode === 'warnsdorff',
    codes: false,
    skip: [],
  };
}

export function readAddress(hash: string): { view: PracticeView | null; errors: string[] } {
  const { fields } = splitAddress(hash);
  const task = attempt(() => parseTask(fields));
  if (task instanceof InputError) return { view: null, errors: [task.message] };
  const { read, errors } = fieldReader(fields, KNOWN_FIELDS);
  const defaults = defaultAids(task);
  const aid = (name: (typeof AIDS)[number]): boolean =>
    read(name, (text) => parseSwitch(name, text), defaults[name]);
  const skip = read('skip', parseSkip, []);
  const aids = {
    heatmap: aid('heatmap'),
    legal: aid('legal'),
    ratings: aid('ratings'),
    codes: aid('codes'),
    skip,
  };
  return { view: { task, aids, slip: readSlip(read) }, errors };
}

export function readSlip(read: FieldReader['read']): number | undefined {
  return read<number | undefined>(
    'slip',
    (text) => parseWhole('slip', text, 1, Infinity),
    undefined,
  );
}

export function printAddress({ task, aids, slip }: PracticeView): string {
  const defaults = defaultAids(task);
  const changed = AIDS.filter((name) => aids[name] !== defaults[name]).map(
    (name) => `&${name}=${Number(aids[name])}`,
  );
  const skip = aids.skip.length > 0 ? `&skip=${aids.skip.join()}` : '';
  return `#/practice?${taskKey(task)}${skip}${changed.join('')}${slip ? `&slip=${slip}` : ''}`;
}

export function pathText(board: Board, path: readonly Square[]): string {
  return path.map((square) => squareName(board, square)).join(',');
}

/** The debugger, with the knight just arrived at the end of this path. `settings` go in its address. */
export function debuggerAddress(
  board: Board,
  path: readonly Square[],
  settings: string,
  stepsOn: number = 0,
): string {
  // Each move is three steps: rate, choose, advance.
  const step = 3 * (path.length - 1) + stepsOn;
  return `#/debug?board=${board.cols}x${board.rows}&path=${pathText(board, path)}${settings}&step=${step}`;
}

/** Euler's method on a stuck path, at the step that letters the squares left over. */
export function repairAddress(board: Board, path: readonly Square[]): string {
  return `#/debug?board=${board.cols}x${board.rows}&method=euler&path=${pathText(board, path)}&step=1`;
}
