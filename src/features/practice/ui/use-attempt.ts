import { useSelector } from '@xstate/react';
import { useState } from 'react';
import type { AnyActorRef, AnyStateMachine, InputFrom, SnapshotFrom } from 'xstate';
import { taskKey } from '../model/task.ts';
import { type AttemptRecord, type PracticeEvent, replay } from '../model/attempt.ts';
import { noteWorkOn, savedAttempt } from './saved-attempts.ts';
import { useStore } from '../../../platform/storage/store.ts';
import type { ModeProps } from './mode.ts';
import { ignoreDoubleTap } from '../../../ui/double-tap.ts';

export interface Attempt<Machine extends AnyStateMachine> {
  readonly snapshot: SnapshotFrom<Machine>;
  readonly send: (event: PracticeEvent) => void;
  /** Forgets the attempt, and begins the task again. */
  readonly startOver: () => void;
}

/** An attempt is its list of events. The actor is rebuilt from it whenever another tab changes it. */
class Replayer<Machine extends AnyStateMachine> {
  private actor: AnyActorRef | null = null;
  private replayed: AttemptRecord | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly input: InputFrom<Machine>,
    /** Played first, and no part of the record. */
    private readonly preamble: readonly PracticeEvent[],
  ) {}

  actorFor(record: AttemptRecord): AnyActorRef {
    if (this.actor && this.replayed === record) return this.actor;
    const actor = replay(this.machine, this.input, [...this.preamble, ...record.events]);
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
  { task, assigned }: ModeProps,
  machine: Machine,
  input: InputFrom<Machine>,
  opening: readonly PracticeEvent[] = [],
): Attempt<Machine> {
  const [{ saved, replayer, fresh }] = useState(() => ({
    saved: assigned?.saved ?? savedAttempt(taskKey(task)),
    replayer: new Replayer(machine, input, assigned ? opening : []),
    fresh: { events: assigned ? [] : [...opening] },
  }));
  const actor = replayer.actorFor(useStore(saved) ?? fresh);
  return {
    snapshot: useSelector(actor, (snapshot) => snapshot),
    send(event) {
      if (assigned?.permits(event) === false) return;
      const before = saved.get() ?? fresh;
      const after = replayer.extended(before, event);
      if (after === before) return;
      saved.save(after);
      if (!assigned) noteWorkOn(taskKey(task));
      // Free play's moves, and moves played for the student, answer nothing and may come in a run.
      if (task.mode !== 'free' && event.type !== 'AUTO' && event.type !== 'SKIP') ignoreDoubleTap();
    },
    startOver() {
      saved.save({ events: [...opening] });
      ignoreDoubleTap();
    },
  };
}
