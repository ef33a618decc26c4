import type { Problem } from '../../../core/problem.ts';
import type { PanelId } from '../../../methods/method.ts';
import { isSameProblem } from '../../../methods/problems.ts';
import type { Stride } from '../../../timeline/pace.ts';

export interface Bookmark {
  readonly problem: Problem;
  readonly step: number;
  readonly caption: string;
  readonly stride: Stride;
  /** Null does not ask, but leaves the teacher's own press alone. False ends that too. */
  readonly ask: boolean | null;
  /** Its own choice of panels, if it has one. */
  readonly show: readonly PanelId[] | null;
}

/** How far a demonstration has got, as an address records it. `presenterMachine` reads and writes it. */
export interface Cue {
  /** The index of the bookmark that was last reached. */
  readonly mark: number;
  /** The teacher's own choices. They overrule that bookmark, unless they are null. */
  readonly stride: Stride | null;
  readonly ask: boolean | null;
  /** The last step that the class has been shown. */
  readonly shown: number | null;
}

/** What an address holds for a projector or a course page. */
export interface Presentation extends Cue {
  readonly layout: 'debugger' | 'present' | 'embed';
  /** The panels beside the board, or null for the method's usual ones. */
  readonly show: readonly PanelId[] | null;
  readonly bookmarks: readonly Bookmark[];
}

/** On coming to a bookmark its own stride holds again. The teacher's press holds unless it says no. */
export function cueAt(
  { bookmarks, ask }: Pick<Presentation, 'bookmarks' | 'ask'>,
  mark: number,
): Cue {
  return { mark, stride: null, ask: bookmarks[mark].ask === false ? null : ask, shown: null };
}

/** The cue for giving the demonstration afresh. Questions skipped in a rehearsal are asked again. */
export function openingCue({ bookmarks, ask }: Presentation): Cue {
  return cueAt({ bookmarks, ask: ask || null }, 0);
}

/** An earlier or later view of one demonstration, with the bookmarks and the teacher's press of now. */
export function withBookmarksOf(now: Presentation, other: Presentation): Presentation {
  const reached = other.bookmarks.at(other.mark);
  const isReached = ({ problem, step }: Bookmark): boolean =>
    step === reached?.step && isSameProblem(problem, reached.problem);
  const mark = [other.mark, ...now.bookmarks.keys()].find(
    (index) => index in now.bookmarks && isReached(now.bookmarks[index]),
  );
  const stopsAsking = now.bookmarks.at(mark ?? now.mark)?.ask === false;
  return {
    ...other,
    bookmarks: now.bookmarks,
    mark: mark ?? now.mark,
    ask: stopsAsking ? other.ask : (now.ask ?? other.ask),
  };
}
