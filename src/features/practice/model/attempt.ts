import * as v from 'valibot';
import { type Actor, type AnyStateMachine, createActor, type InputFrom } from 'xstate';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const sign = v.picklist([-1, 0, 1]);

/** All that a student can do, in any mode. An attempt is the list of these, and is replayed. */
const practiceEvent = v.variant('type', [
  v.object({ type: v.literal('SQUARE'), square: v.nullable(whole) }),
  v.object({ type: v.literal('NUMBER'), value: whole }),
  v.object({ type: v.literal('AUTO'), moves: whole }),
  v.object({ type: v.literal('SKIP'), reach: v.boolean(), rate: v.boolean() }),
  v.object({ type: v.literal('REWIND'), length: whole, lost: v.array(whole) }),
  v.object({ type: v.literal('LEG'), right: sign, down: sign }),
  v.object({
    type: v.picklist(['DONE', 'HINT', 'MIRROR', 'UNDO', 'REDO', 'ERASE', 'RESTART', 'CANCEL']),
  }),
]);

export type PracticeEvent = Readonly<v.InferOutput<typeof practiceEvent>>;

export const ATTEMPT_VERSION = 1;
export const attemptSchema = v.object({ events: v.array(practiceEvent) });
export type AttemptRecord = v.InferOutput<typeof attemptSchema>;

/** An exercise's machine, after it has taken these events. */
export function replay<Machine extends AnyStateMachine>(
  machine: Machine,
  input: InputFrom<Machine>,
  events: readonly PracticeEvent[],
): Actor<Machine>;
export function replay(
  machine: AnyStateMachine,
  input: unknown,
  events: readonly PracticeEvent[],
): Actor<AnyStateMachine> {
  const actor = createActor(machine, { input }).start();
  for (const event of events) actor.send(event);
  return actor;
}
