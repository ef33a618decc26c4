import { runOf } from '../../../methods/method-run.ts';
import { isSameProblem } from '../../../methods/problems.ts';
import { SPEEDS } from '../../../timeline/pace.ts';
import type { Command, Direction } from '../../../timeline/player-machine.ts';
import {
  forcedCount,
  keepingForced,
  type Problem,
  type ProblemFields,
} from '../../../core/problem.ts';
import type { Breakpoint } from '../../../core/run.ts';
import { overrideFates } from '../../../methods/override-fates.ts';
import { carriedOver, toggled } from '../model/breakpoints.ts';
import { editProblem } from '../model/edit-problem.ts';
import type { Session } from './use-session.ts';

/** As much of a session as the buttons that step and play need. */
export interface Player extends Pick<
  Session,
  'go' | 'playing' | 'isLast' | 'journey' | 'setOptions'
> {
  readonly send: (event: { type: 'PAUSE' } | { type: 'PLAY'; direction: Direction }) => void;
}

/** Returns false, with a message shown, if the change is refused. */
export function changeProblem(session: Session, change: ProblemFields): boolean {
  const { view } = session;
  return session.guarded(() => {
    const { problem, remark } = editProblem(view.problem, change);
    // Retyping a field in another form, such as C5 for c5, changes nothing.
    const path = change.path === undefined ? [] : view.problem.path;
    if (isSameProblem(problem, { ...view.problem, path, force: [] })) return;
    const breakpoints = carriedOver(view.options.breakpoints, view.problem.board, problem);
    session.open({
      ...view,
      problem,
      step: 0,
      frame: null,
      options: { ...view.options, breakpoints },
    });
    if (remark) session.tell({ kind: 'info', text: remark });
  });
}

export function seek(session: Player, step: number): void {
  session.go({ type: 'seek', step });
}

export type JumpType = Exclude<Command['type'], 'seek' | 'play' | 'step'>;

/** Step out leaves the selected frame, if there is one. */
export function jumpBy(session: Session, type: JumpType, direction: Direction): void {
  session.go({
    type,
    direction,
    depth: type === 'out' ? (session.view.frame ?? undefined) : undefined,
  });
}

/** From the far end, play starts over. */
export function togglePlay(session: Player, direction: Direction): void {
  if (session.playing === direction) {
    session.send({ type: 'PAUSE' });
    return;
  }
  if (direction > 0 && session.isLast) seek(session, 0);
  session.send({ type: 'PLAY', direction });
}

export function changeSpeed(session: Player, from: number, notches: Direction): void {
  const notch = SPEEDS.findIndex((speed) => speed === from) + notches;
  session.setOptions({ speed: SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, notch))] });
}

export function toggleBreakpoint(session: Session, breakpoint: Breakpoint): void {
  const { options, problem } = session.view;
  session.setOptions({ breakpoints: toggled(options.breakpoints, breakpoint, problem.board) });
}

/** "What if?": the run of `problem` is the same up to this step, and chooses otherwise here. */
export function force(session: Session, problem: Problem): void {
  const { view, moment, timeline } = session;
  session.tell(null);
  session.open(
    { ...view, problem, step: moment.step },
    timeline.branch(runOf(problem), moment.step),
  );
}

/** Takes back the latest override, and returns to its step if that is already past. */
export function undoForce(session: Session): void {
  const { view, moment, timeline } = session;
  const partsAt = overrideFates(view.problem, timeline.meetings, false).at(-1)?.step ?? Infinity;
  const problem = keepingForced(view.problem, forcedCount(view.problem) - 1);
  const step = Math.min(moment.step, partsAt);
  session.open({ ...view, problem, step, frame: null }, timeline.branch(runOf(problem), partsAt));
}
