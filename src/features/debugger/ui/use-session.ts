import { useActor } from '@xstate/react';
import { useState } from 'react';
import type { MethodRun } from '../../../methods/method-run.ts';
import {
  type Arrival,
  type Command,
  createPlayerMachine,
  type Direction,
  type PlayerEvent,
  type PlayOptions,
} from '../../../timeline/player-machine.ts';
import { attempt, InputError } from '../../../core/input-error.ts';
import { finish } from '../../../core/run.ts';
import type { Moment } from '../../../methods/method.ts';
import { pushAddress } from '../../../platform/address/address-bar.ts';
import { scheduler } from '../../../platform/workers/scheduler.ts';
import { TimelineTape } from '../../../timeline/timeline-tape.ts';
import { Timeline } from '../../../timeline/timeline.ts';
import { useStable } from '../../../ui/hooks/use-stable.ts';
import {
  openingView,
  useLiveAddress,
  useNavigation,
} from '../../../platform/address/use-address.ts';
import { timelineOf } from '../model/timelines.ts';
import { DEBUGGER_ADDRESS, type DebugView, type Display } from './debugger-address.ts';
import type { Presentation } from '../model/presentation.ts';
import { type Exploration, useExploration } from './use-exploration.ts';

const playerMachine = createPlayerMachine<Moment, TimelineTape<MethodRun>>();

export interface Message {
  readonly kind: 'error' | 'info';
  readonly text: string;
}

/** The debugger's whole state, kept equal to the address. */
export interface Session extends Exploration {
  readonly view: DebugView;
  readonly timeline: Timeline<MethodRun>;
  readonly moment: Moment;
  readonly isLast: boolean;
  readonly cause: Arrival<Moment>['cause'];
  /** The direction of play, or null when paused. */
  readonly playing: Direction | null;
  /** The command under way and the step that it has reached, once it has taken noticeable time. */
  readonly journey: { readonly command: Command; readonly reached: number } | null;
  readonly message: Message | null;
  readonly send: (event: PlayerEvent<Moment, TimelineTape<MethodRun>>) => void;
  readonly go: (command: Command) => void;
  readonly setOptions: (options: Partial<PlayOptions>) => void;
  readonly setDisplay: (display: Partial<Display>) => void;
  readonly setPresentation: (presentation: Partial<Presentation>) => void;
  readonly selectFrame: (depth: number | null) => void;
  /** Opens another view as a new history entry. `timeline` saves exploring its run afresh. */
  readonly open: (view: DebugView, timeline?: Timeline<MethodRun>) => void;
  /** The session as it is when called. Unlike the session, it stays the same from step to step. */
  readonly latest: () => Session;
  readonly tell: (message: Message | null) => void;
  /** Runs an action on the user's text. If that is bad, it says so and returns false. */
  readonly guarded: (action: () => void) => boolean;
}

/** A short run is known, and its step shown, before the first paint. */
export function prepared(
  timeline: Timeline<MethodRun>,
  step: number,
): { tape: TimelineTape<MethodRun>; moment: Moment; step: number } {
  timeline.exploreOneLeg();
  const near = step <= timeline.known || timeline.outcome !== null;
  return {
    tape: new TimelineTape(timeline),
    moment: finish(timeline.momentAt(near ? step : 0)),
    step,
  };
}

export function errorMessage(errors: readonly string[]): Message | null {
  return errors.length > 0 ? { kind: 'error', text: errors.join(' ') } : null;
}

export function guarded(action: () => void, tell: Session['tell']): boolean {
  tell(null);
  const error = attempt(action);
  if (error instanceof InputError) tell({ kind: 'error', text: error.message });
  return !(error instanceof InputError);
}

export function useSession(): Session {
  const [first] = useState(() => {
    const { view, errors } = openingView(DEBUGGER_ADDRESS);
    const { problem, limit, step, options, ...rest } = view;
    return {
      ...rest,
      errors,
      input: { ...prepared(timelineOf(problem, limit), step), options, scheduler },
    };
  });
  const [snapshot, send] = useActor(playerMachine, { input: first.input });
  const [display, setDisplay] = useState(first.display);
  const [presentation, setPresentation] = useState(first.presentation);
  const [message, tell] = useState(errorMessage(first.errors));
  // A frame is selected at one step, and lapses on leaving it.
  const [selection, setSelection] = useState({ depth: first.frame, step: first.input.step });

  const { tape, moment, options, command, progress, cause, direction } = snapshot.context;
  const { timeline } = tape;
  const {
    limit,
    source: { problem },
  } = timeline;
  // While on its way to a step, the address keeps that step, so that a reload still gets there.
  const bound = snapshot.matches('travelling') && command.type === 'seek' && command.step <= limit;
  const step = bound ? command.step : moment.step;
  if (selection.depth !== null && selection.step !== step) setSelection({ depth: null, step });
  const frame =
    selection.depth !== null && (bound || selection.depth < moment.depth) ? selection.depth : null;
  const view: DebugView = { problem, limit, step, frame, options, display, presentation };

  const load = (next: DebugView, given?: Timeline<MethodRun>): void => {
    const run = given ?? timelineOf(next.problem, next.limit, timeline);
    send({ type: 'SET', options: next.options });
    send({ type: 'LOAD', ...prepared(run, next.step) });
    setDisplay(next.display);
    setPresentation(next.presentation);
    setSelection({ depth: next.frame, step: next.step });
  };

  useLiveAddress(DEBUGGER_ADDRESS.link(view));
  useNavigation(DEBUGGER_ADDRESS, (next, errors) => {
    if (next) load(next);
    tell(errorMessage(errors));
  });

  const latest = useStable((): Session => session);
  const session: Session = {
    ...useExploration(timeline),
    latest,
    view,
    timeline,
    moment,
    cause,
    message,
    send,
    tell,
    isLast: tape.isLast(moment),
    playing: snapshot.matches('playing') ? direction : null,
    journey: progress === null ? null : { command, reached: progress },
    go: (next) => send({ type: 'GO', command: next }),
    setOptions: (change) => send({ type: 'SET', options: change }),
    setDisplay: (change) => setDisplay({ ...display, ...change }),
    setPresentation: (change) => setPresentation((before) => ({ ...before, ...change })),
    selectFrame(depth) {
      send({ type: 'PAUSE' });
      setSelection({ depth, step: moment.step });
    },
    open(next, given) {
      // A frame's history is its host's.
      if (presentation.layout !== 'embed') pushAddress(DEBUGGER_ADDRESS.link(next));
      load(next, given);
    },
    guarded: (action) => guarded(action, tell),
  };
  return session;
}
