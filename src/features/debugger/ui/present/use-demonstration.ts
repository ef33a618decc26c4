import { useEffectEvent, useLayoutEffect, useMemo } from 'react';
import type { Stride } from '../../../../timeline/pace.ts';
import type { Direction } from '../../../../timeline/player-machine.ts';
import { finish } from '../../../../core/run.ts';
import type { PanelId } from '../../../../methods/method.ts';
import { togglePlay } from '../../../../ui/player/player-actions.ts';
import { type ClassQuestion, deadEndQuestion, questionBefore } from '../../model/class-question.ts';
import type { Bookmark } from '../../model/presentation.ts';
import type { Session } from '../use-session.ts';
import { bookmarkInForce, clickFrom, neighbouringBookmark } from '../../model/demonstration.ts';
import { arrivalAt, openBookmark } from './open-bookmark.ts';

/** A session as a clicker drives it and as an audience sees it. */
export interface Demonstration {
  /** While a question is open, its moment is the question's. Views must be given no other. */
  readonly session: Session;
  readonly bookmark: Bookmark | null;
  /** The bookmark's number, from 1, or 0. */
  readonly number: number;
  readonly stride: Stride;
  readonly asks: boolean;
  readonly question: ClassQuestion | null;
  readonly panels: readonly PanelId[];
  readonly canClick: (direction: Direction) => boolean;
  readonly click: (direction: Direction) => void;
  readonly toBookmark: (direction: Direction) => void;
  readonly restart: () => void;
  readonly togglePlay: (direction: Direction) => void;
  readonly toggleAsking: () => void;
  readonly showPanels: (panels: readonly PanelId[]) => void;
}

/** With no choice made, the first `usualPanels` of the method's panels are shown. */
export function useDemonstration(session: Session, usualPanels: number): Demonstration {
  const { view, timeline, moment, isLast, playing, setPresentation } = session;
  const { bookmarks, mark } = view.presentation;
  const place = { bookmarks, mark, isLast, problem: view.problem, step: view.step };
  const index = bookmarkInForce(place);
  const bookmark = index === null ? null : bookmarks[index];

  // Any way of moving can pass a bookmark. Going back, its answer has been seen already.
  const passed =
    index === null || index === mark
      ? null
      : { ...arrivalAt(index), shown: index < mark ? view.step : null };
  const keepUp = useEffectEvent(() => passed && setPresentation(passed));
  useLayoutEffect(() => void keepUp(), [index, mark]);

  const presentation = { ...view.presentation, ...passed };
  const { shown } = presentation;
  const lastReached = bookmarks.at(presentation.mark);
  const stride = presentation.stride ?? lastReached?.stride ?? view.options.stride;
  const asks = playing === null && (presentation.ask ?? bookmark?.ask ?? false);
  const question = useMemo(() => {
    if (!asks) return null;
    const leapt = stride === 'dead-end' && shown !== null && shown < moment.step;
    return finish(
      leapt ? deadEndQuestion(timeline, shown) : questionBefore(timeline, moment.step, shown),
    );
  }, [asks, stride, shown, timeline, moment]);
  const told = useMemo(
    () => (asks && moment.discreet ? moment.discreet() : moment),
    [asks, moment],
  );

  const chosen = bookmark?.show ?? presentation.show;
  const own = timeline.source.method.panels.filter((id) => chosen?.includes(id));
  const suits = own.length > 0 || chosen?.length === 0;

  const open = (target: number, direction: Direction): void =>
    openBookmark(session, target, direction < 0 ? { shown: bookmarks[target].step } : {});
  const hasBookmark = (direction: Direction): boolean =>
    neighbouringBookmark(place, direction) in bookmarks;

  return {
    session: question
      ? {
          ...session,
          moment: question.moment,
          isLast: false,
          cause: 'asked',
          view: { ...view, frame: null },
        }
      : { ...session, moment: told },
    bookmark,
    number: index === null ? 0 : index + 1,
    stride,
    asks,
    question,
    panels: suits ? own : timeline.source.method.panels.slice(0, usualPanels),
    canClick: (direction) =>
      hasBookmark(direction) || (direction > 0 ? !isLast || question !== null : moment.step > 0),
    click(direction) {
      // The next click's length depends on where this one lands.
      if (session.journey) return;
      if (question && direction > 0) return setPresentation({ shown: moment.step });
      const answered = asks && !question && finish(questionBefore(timeline, moment.step, null));
      if (answered && direction < 0) return setPresentation({ shown: null });
      const click = clickFrom(place, stride, direction);
      if ('bookmark' in click) return open(click.bookmark, direction);
      setPresentation({ shown: asks ? moment.step : null });
      session.go(click.command);
    },
    toBookmark(direction) {
      if (hasBookmark(direction)) open(neighbouringBookmark(place, direction), 1);
    },
    restart: () => (bookmarks.length > 0 ? open(0, 1) : session.seek(0)),
    togglePlay(direction) {
      if (asks) setPresentation({ ask: false, shown: null });
      togglePlay(session, direction > 0 ? (playing ?? 1) : -1);
    },
    toggleAsking() {
      session.pause();
      setPresentation({ ask: asks ? (bookmark?.ask ? false : null) : true, shown: null });
    },
    showPanels: (show) =>
      setPresentation(
        index !== null && bookmark?.show
          ? { bookmarks: bookmarks.with(index, { ...bookmark, show }) }
          : { show },
      ),
  };
}
