import { useSelector } from '@xstate/react';
import { useState } from 'react';
import {
  type AnyActorRef,
  type AnyStateMachine,
  createActor,
  type InputFrom,
  type SnapshotFrom,
} from 'xstate';
import { type Task, taskKey } from '../../core/task.ts';
import type { AttemptRecord, PracticeEvent } from '../../formats/attempt.ts';
import { savedAttempt } from '../../services/attempts.ts';
import { useStore } from '../../services/store.ts';

export interface Attempt<Machine extends AnyStateMachine> {
  readonly snapshot: SnapshotFrom<Machine>;
  readonly send: (event: PracticeEvent) => void;
  /** Forgets the attempt, and begins the task again. */
  readonly startOver: () => void;
}

/** An attempt is its list of events. The actor is rebuilt from it whenever another tab changes it. */
class Replay<Machine extends AnyStateMachine> {
  private actor: AnyActorRef | null = null;
  private replayed: AttemptRecord | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly input: InputFrom<Machine>,
  ) {}

  actorFor(record: AttemptRecord): AnyActorRef {
    if (this.actor && this.replayed === record) return this.actor;
    const actor = createActor<AnyStateMachine>(this.machine, { input: this.input }).start();
    for (const event of record.events) actor.send(event);
    this.replayed = record;
    return (this.actor = actor);
  }

  /** The record with this event added, or the same one if the machine has no use for it now. */
  extended(record: AttemptRecord, event: PracticeEvent): AttemptRecord {
    const actor = this.actorFor(record);
    if (!actor.getSnapshot().can(event)) return record;
    actor.send(event);
    return (this.replayed = { events: [...record.events, event] });
  }
}

/** The component must be keyed by its task. `opening` is what a fresh attempt begins with. */
export function useAttempt<Machine extends AnyStateMachine>(
  task: Task,
  machine: Machine,
  input: InputFrom<Machine>,
  opening: readonly PracticeEvent[] = [],
): Attempt<Machine> {
  const [{ saved, replay, fresh }] = useState(() => ({
    saved: savedAttempt(taskKey(task)),
    replay: new Replay(machine, input),
    fresh: { events: [...opening] },
  }));
  const actor = replay.actorFor(useStore(saved) ?? fresh);
  return {
    snapshot: useSelector(actor, (snapshot) => snapshot),
    send(event) {
      const before = saved.get() ?? fresh;
      const after = replay.extended(before, event);
      if (after !== before) saved.save(after);
    },
    startOver: () => saved.save({ events: [...opening] }),
  };
}
