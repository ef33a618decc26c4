import * as v from 'valibot';
import { attemptSchema, continues } from '../../practice/model/index.ts';

const workAttemptSchema = v.object({
  kind: v.picklist(['practice', 'homework']),
  /** Its task's key, or its homework's. */
  key: v.string(),
  ...attemptSchema.entries,
});
export type Attempt = v.InferOutput<typeof workAttemptSchema>;

export const spareSchema = v.object({
  ...workAttemptSchema.entries,
  from: v.picklist(['file', 'browser']),
});
/** A second attempt at a task, kept so that the student can change to it. */
export type Spare = v.InferOutput<typeof spareSchema>;

export interface Work {
  /** The attempt that each task carries on from. */
  readonly inUse: readonly Attempt[];
  readonly spares: readonly Spare[];
}

export interface Change {
  readonly attempt: Attempt;
  /** The task was new here, had been taken further in the file, or had gone another way there. */
  readonly outcome: 'added' | 'carriedOn' | 'keptBoth';
}

export function taskIdOf({ kind, key }: Attempt): string {
  return `${kind}:${key}`;
}

/** Whether `whole` is the same attempt as `part`, or that attempt carried on. */
function holds(whole: Attempt, part: Attempt): boolean {
  return whole.kind === part.kind && whole.key === part.key && continues(whole, part);
}

/** All the work of both. An attempt is dropped only for one that carries it on. */
export function mergeWork(here: Work, file: Work): { work: Work; changes: Change[] } {
  const inUse = new Map(here.inUse.map((attempt) => [taskIdOf(attempt), attempt]));
  let spares = here.spares;
  const changes: Change[] = [];
  for (const { kind, key, events } of [...file.inUse, ...file.spares]) {
    const attempt = { kind, key, events };
    const ours = inUse.get(taskIdOf(attempt));
    if (events.length === 0 || (ours && [ours, ...spares].some((kept) => holds(kept, attempt))))
      continue;
    spares = spares.filter((spare) => !holds(attempt, spare));
    if (ours && !holds(attempt, ours)) {
      spares = [...spares, { ...attempt, from: 'file' }];
      changes.push({ attempt, outcome: 'keptBoth' });
    } else {
      inUse.set(taskIdOf(attempt), attempt);
      changes.push({ attempt, outcome: ours ? 'carriedOn' : 'added' });
    }
  }
  return { work: { inUse: [...inUse.values()], spares }, changes };
}

/** Puts a spare to use. The attempt that was in use becomes a spare. */
export function switchTo({ inUse, spares }: Work, chosen: Spare): Work {
  const { kind, key, events } = chosen;
  const before = inUse.find((attempt) => taskIdOf(attempt) === taskIdOf(chosen));
  return {
    inUse: [...inUse.filter((attempt) => attempt !== before), { kind, key, events }],
    spares: [
      ...spares.filter((spare) => !holds(chosen, spare)),
      ...(before && !holds(chosen, before) ? [{ ...before, from: 'browser' as const }] : []),
    ],
  };
}

/** The attempts at a task that has spares. After "Start over", the one in use is empty. */
export interface Rivals {
  readonly inUse: Attempt;
  readonly spares: readonly Spare[];
}

export function rivalsIn({ inUse, spares }: Work): Rivals[] {
  const tasks = new Map(spares.map((spare) => [taskIdOf(spare), spare]));
  return [...tasks].map(([id, { kind, key }]) => ({
    inUse: inUse.find((attempt) => taskIdOf(attempt) === id) ?? { kind, key, events: [] },
    spares: spares.filter((spare) => taskIdOf(spare) === id),
  }));
}
