import { linkTo, orReport } from '../../../platform/address/address.ts';
import { pageAddress } from '../../../platform/address/page-address.ts';
import { type DroppedStage, parseSkip, parseTask, printTask, type Task } from '../model/task.ts';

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

export function viewOfTask(task: Task): PracticeView {
  return { task, aids: defaultAids(task) };
}

export const PRACTICE_ADDRESS = pageAddress('practice', {
  viewOf({ texts, values, errors }): PracticeView {
    const task = parseTask(texts);
    const aids = { ...defaultAids(task), skip: orReport(errors, () => parseSkip(values.skip), []) };
    for (const name of AIDS) aids[name] = values[name] ?? aids[name];
    return { task, aids, slip: values.slip ?? undefined };
  },
  link({ task, aids, slip }) {
    const defaults = defaultAids(task);
    const changed = AIDS.filter((name) => aids[name] !== defaults[name]).map((name) => [
      name,
      aids[name],
    ]);
    return linkTo('practice', {
      ...printTask(task),
      skip: aids.skip.join(),
      ...Object.fromEntries(changed),
      slip,
    });
  },
});
