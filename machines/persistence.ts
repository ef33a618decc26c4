import type { AnyStateMachine, ContextFrom } from 'xstate';

/** How a context that JSON cannot carry is stored, and got back. */
interface Storage<Context, Stored> {
  pack(context: Context, state: string): Stored;
  /** It is also given live contexts, from `resolveState`. */
  unpack(stored: Stored | Context): Context;
}

/**
 * Makes `getPersistedSnapshot()`, JSON and restoring work for this machine. xstate walks a context
 * recursively, which overflows on a deep stack, so it is only ever shown an empty one.
 */
export function persistent<Machine extends AnyStateMachine, Stored>(
  machine: Machine,
  storage: Storage<ContextFrom<Machine>, Stored>,
): Machine {
  const persist = machine.getPersistedSnapshot.bind(machine);
  const restore = machine.restoreSnapshot.bind(machine);
  const provide = machine.provide.bind(machine);
  const target: AnyStateMachine = machine;
  target.getPersistedSnapshot = (snapshot, options) => ({
    ...persist({ ...snapshot, context: {} }, options),
    context:
      snapshot.status === 'error' ? undefined : storage.pack(snapshot.context, snapshot.value),
  });
  target.restoreSnapshot = (stored, scope) => {
    const { context } = stored as typeof stored & { context?: Stored };
    const empty = { ...stored, context: {} };
    return { ...restore(empty, scope), context: context && storage.unpack(context) };
  };
  target.provide = (implementations) => persistent(provide(implementations) as Machine, storage);
  return machine;
}
