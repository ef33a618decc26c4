import { type ActorLogic, type AnyActorRef, type AnyMachineSnapshot, createActor } from 'xstate';

interface Step {
  readonly type: 'STEP';
}

/** Takes a machine's transitions one at a time, from any of its snapshots. */
export class Stepper<Snapshot extends AnyMachineSnapshot> {
  private readonly machine: ActorLogic<Snapshot, Step, never>;
  private actor: AnyActorRef | null = null;

  constructor(machine: ActorLogic<Snapshot, Step, never>) {
    this.machine = machine;
  }

  next(snapshot: Snapshot): Snapshot {
    // Going on with the same actor is five times as fast as starting another.
    if (this.actor?.getSnapshot() !== snapshot || !this.actor) this.actor = this.actorAt(snapshot);
    this.actor.send({ type: 'STEP' } satisfies Step);
    return this.actor.getSnapshot();
  }

  /** Not `createActor(machine, { snapshot })`: that recurses down the frames, and overflows. */
  private actorAt(snapshot: Snapshot): AnyActorRef {
    const logic: ActorLogic<Snapshot, Step, undefined> = {
      transition: (from, event, scope) => this.machine.transition(from, event, scope),
      getInitialSnapshot: () => snapshot,
      getPersistedSnapshot: (current) => current,
    };
    return createActor(logic).start();
  }
}
