import { isSameProblem } from '../../../../methods/problems.ts';
import { carriedOver } from '../../model/breakpoints.ts';
import type { Presentation } from '../../model/presentation.ts';
import type { Session } from '../use-session.ts';

/** What changes on coming to a bookmark: its own stride and question hold again. */
export function arrivalAt(mark: number): Partial<Presentation> {
  return { mark, stride: null, ask: null, shown: null };
}

/** Only another problem or layout adds to the history. */
export function openBookmark(
  session: Session,
  mark: number,
  change: Partial<Presentation> = {},
): void {
  const { view } = session;
  const presentation = { ...view.presentation, ...arrivalAt(mark), ...change };
  const { problem, step } = presentation.bookmarks[mark];
  if (isSameProblem(problem, view.problem) && presentation.layout === view.presentation.layout) {
    session.setPresentation(presentation);
    session.seek(step);
    return;
  }
  const breakpoints = carriedOver(view.options.breakpoints, view.problem.board, problem);
  const options = { ...view.options, breakpoints };
  session.open({ ...view, problem, step, frame: null, options, presentation });
}
