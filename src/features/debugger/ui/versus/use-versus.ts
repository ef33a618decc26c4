import { useActor } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { MethodRun } from '../../../../methods/method-run.ts';
import { createPlayerMachine } from '../../../../timeline/player-machine.ts';
import { pushAddress } from '../../../../platform/address/address-bar.ts';
import { exploreAhead } from '../../../../platform/workers/explorer.ts';
import { scheduler } from '../../../../platform/workers/scheduler.ts';
import { type Both, type Pair, pairOf, PairTape } from '../../model/pair-tape.ts';
import { Timeline } from '../../../../timeline/timeline.ts';
import { timelineOf } from '../../model/timelines.ts';
import type { Player } from '../actions.ts';
import { errorMessage, guarded, prepared, type Session } from '../use-session.ts';
import {
  openingView,
  useLiveAddress,
  useNavigation,
} from '../../../../platform/address/use-address.ts';
import { VERSUS_ADDRESS, type VersusView } from './versus-address.ts';

const playerMachine = createPlayerMachine<Pair, PairTape>();

/** The page's whole state, kept equal to the address. */
export interface Versus
  extends Player, Pick<Session, 'message' | 'tell' | 'guarded' | 'exploring' | 'setExploring'> {
  readonly view: VersusView;
  readonly timelines: Both<Timeline<MethodRun>>;
  readonly pair: Pair;
  readonly setStride: (stride: VersusView['stride']) => void;
  /** Opens another view as a new history entry. */
  readonly open: (view: VersusView) => void;
}

/** A side that has not changed keeps what is known of its run. */
function loaded(
  { problems, limit, step }: VersusView,
  known: readonly Timeline<MethodRun>[],
): { tape: PairTape; moment: Pair; step: number } {
  const runs = problems.map((problem, side) => timelineOf(problem, limit, known.at(side)));
  const ready = runs.map((run) => prepared(run, step).moment);
  const isThere = ready.every((moment) => moment.step === step || moment.ending !== null);
  const [left, right] = isThere ? ready : runs.map((run) => prepared(run, 0).moment);
  return { tape: new PairTape([runs[0], runs[1]]), moment: pairOf(left, right), step };
}

export function useVersus(): Versus {
  const [first] = useState(() => {
    const { view, errors } = openingView(VERSUS_ADDRESS);
    const options = { speed: view.speed, stride: 'state', breakpoints: [] } as const;
    return { view, errors, input: { ...loaded(view, []), options, scheduler } };
  });
  const [snapshot, send] = useActor(playerMachine, { input: first.input });
  const [stride, setStride] = useState(first.view.stride);
  const [present, setPresent] = useState(first.view.present);
  const [message, tell] = useState(errorMessage(first.errors));
  const [stopped, setStopped] = useState<PairTape | null>(null);

  const { tape, moment: pair, options, command, progress, direction } = snapshot.context;
  const { timelines } = tape;
  const [left, right] = timelines;
  const { limit } = left;
  const bound = snapshot.matches('travelling') && command.type === 'seek' && command.step <= limit;
  const view: VersusView = {
    problems: [left.source.problem, right.source.problem],
    step: bound ? command.step : pair.step,
    speed: options.speed,
    limit,
    stride,
    present,
  };

  const exploring = stopped !== tape;
  useEffect(() => (exploring ? exploreAhead(left) : undefined), [left, exploring]);
  useEffect(() => (exploring ? exploreAhead(right) : undefined), [right, exploring]);

  const load = (next: VersusView): void => {
    send({ type: 'SET', options: { speed: next.speed } });
    send({ type: 'LOAD', ...loaded(next, timelines) });
    setStride(next.stride);
    setPresent(next.present);
  };
  useLiveAddress(VERSUS_ADDRESS.link(view));
  useNavigation(VERSUS_ADDRESS, (next, errors) => {
    if (next) load(next);
    tell(errorMessage(errors));
  });

  return {
    view,
    timelines,
    pair,
    message,
    exploring,
    send,
    tell,
    setStride,
    isLast: tape.isLast(pair),
    playing: snapshot.matches('playing') ? direction : null,
    journey: progress === null ? null : { command, reached: progress },
    go: (next) => send({ type: 'GO', command: next }),
    setOptions: (change) => send({ type: 'SET', options: change }),
    setExploring: (on) => setStopped(on ? null : tape),
    guarded: (action) => guarded(action, tell),
    open(next) {
      pushAddress(VERSUS_ADDRESS.link(next));
      load(next);
    },
  };
}
