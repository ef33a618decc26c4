import { squareName } from '../core/board.ts';
import type { Override } from '../core/overrides.ts';
import type { Problem } from '../core/problem.ts';
import type { OverrideMeeting } from '../core/run.ts';
import { formatNumber } from '../text/words.ts';

export interface OverrideFate {
  /** `pending` means not reached so far, in a run that is not known to its end. */
  readonly kind: 'taken' | 'skipped' | 'replaced' | 'pending';
  /** The step at which the run came to it. */
  readonly step: number | null;
  readonly text: string;
}

/** What became of each override in `problem.force`, or each of `problem.decisions`. */
export function overrideFates(
  { board, force, decisions }: Problem,
  meetings: readonly OverrideMeeting[],
  runIsOver: boolean,
): OverrideFate[] {
  if (decisions.length > 0) {
    return decisions.map(({ step, option }, index): OverrideFate => {
      const text = `${option}, at step ${formatNumber(step)}`;
      const meeting = meetings.find((met) => met.index === index);
      if (!meeting) return unmet(text, runIsOver);
      return meeting.taken
        ? { kind: 'taken', step, text }
        : { kind: 'skipped', step, text: `${text}: skipped, as it is no option there` };
    });
  }
  return force.map((override, index): OverrideFate => {
    const from = override.path.at(-1);
    const move = `${from === undefined ? 'nowhere' : squareName(board, from)} to ${squareName(board, override.next)}`;
    const meeting = meetings.find((met) => met.index === index);
    if (meeting) {
      const { step, taken } = meeting;
      const when = `at step ${formatNumber(step)}`;
      return taken
        ? { kind: 'taken', step, text: `${move}, ${when}` }
        : {
            kind: 'skipped',
            step,
            text: `${move}: skipped ${when}, as it is no untried candidate`,
          };
    }
    if (force.slice(index + 1).some((later) => sameKey(later, override))) {
      return { kind: 'replaced', step: null, text: `${move}: replaced by a later choice` };
    }
    return unmet(move, runIsOver);
  });
}

function unmet(what: string, runIsOver: boolean): OverrideFate {
  return runIsOver
    ? { kind: 'skipped', step: null, text: `${what}: skipped, as the run never gets there` }
    : { kind: 'pending', step: null, text: `${what}: not reached yet` };
}

function sameKey(a: Override, b: Override): boolean {
  if (a.tried !== b.tried || a.path.length !== b.path.length) return false;
  return a.path.every((square, index) => square === b.path[index]);
}
