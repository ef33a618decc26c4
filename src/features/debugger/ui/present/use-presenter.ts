import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import type { Position } from '../../model/presenter-context.ts';
import type { TeacherEvent } from '../../model/presenter-machine.ts';
import {
  after,
  cueOf,
  follow,
  isSameCue,
  type PresenterState,
  startPresenter,
} from '../../model/presenter.ts';
import type { Session } from '../use-session.ts';
import { openBookmark } from './open-bookmark.ts';

/** Runs the presenter's machine beside a session: it follows the player, and the address follows it. */
export function usePresenter(session: Session): [PresenterState, (event: TeacherEvent) => void] {
  const { tape, moment, playing, seeking, view } = session;
  const { presentation } = view;
  const usualStride = view.options.stride;
  const position = useMemo(
    (): Position => ({ tape, moment, playing, seeking, presentation, usualStride }),
    [tape, moment, playing, seeking, presentation, usualStride],
  );
  const [kept, keep] = useState(() => ({ position, state: startPresenter(position) }));
  const state = kept.position === position ? kept.state : follow(kept.state, position);
  if (kept.position !== position) keep({ position, state });

  const record = useEffectEvent(() => {
    const cue = cueOf(state);
    if (!isSameCue(cue, presentation)) session.setPresentation(cue);
  });
  useLayoutEffect(() => record(), [state]);

  const { request } = state.context;
  const carryOut = useEffectEvent(() => {
    if (request && 'cue' in request) openBookmark(session, request.cue);
    else if (request) session.go(request.command);
  });
  useLayoutEffect(() => carryOut(), [request]);

  return [state, (event) => keep((last) => ({ ...last, state: after(last.state, event) }))];
}
