import { isSameProblem } from '../../../../methods/problems.ts';
import { carriedOver } from '../../model/breakpoints.ts';
import type { Cue, Presentation } from '../../model/presentation.ts';
import type { Session } from '../use-session.ts';

/** Goes to the bookmark that the cue names. Only another problem or layout adds to the history. */
export function openBookmark(session: Session, cue: Cue & Partial<Presentation>): void {
  const { view } = session;
  const presentation = { ...view.presentation, ...cue };
  const { problem, step } = presentation.bookmarks[cue.mark];
  if (isSameProblem(problem, view.problem) && presentation.layout === view.presentation.layout) {
    session.setPresentation(presentation);
    session.seek(step);
    return;
  }
  const breakpoints = carriedOver(view.options.breakpoints, view.problem.board, problem);
  const options = { ...view.options, breakpoints };
  session.open({ ...view, problem, step, frame: null, options, presentation });
}
