import { squareName } from '../core/board.ts';
import type { Override } from '../core/overrides.ts';
import type { Problem } from '../core/problem.ts';
import type { OverrideMeeting } from '../core/run.ts';
import { say } from '../text/say.ts';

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
  const fateOf = (choice: string, index: number, isReplaced: boolean): OverrideFate => {
    const meeting = meetings.find((met) => met.index === index);
    if (meeting) {
      const { step, taken } = meeting;
      return taken
        ? {
            kind: 'taken',
            step,
            text: say({ defaultMessage: '{choice}, at step {step, number}' }, { choice, step }),
          }
        : {
            kind: 'skipped',
            step,
            text: say(
              {
                defaultMessage:
                  '{choice}: skipped at step {step, number}, because it is not one of the choices left there',
              },
              { choice, step },
            ),
          };
    }
    if (isReplaced)
      return {
        kind: 'replaced',
        step: null,
        text: say({ defaultMessage: '{choice}: replaced by a later choice' }, { choice }),
      };
    return runIsOver
      ? {
          kind: 'skipped',
          step: null,
          text: say(
            { defaultMessage: '{choice}: skipped, because the run never gets there' },
            { choice },
          ),
        }
      : {
          kind: 'pending',
          step: null,
          text: say({ defaultMessage: '{choice}: not reached yet' }, { choice }),
        };
  };
  if (decisions.length > 0) {
    return decisions.map(({ step, option }, index) => {
      const isMet = meetings.some((met) => met.index === index);
      return fateOf(
        isMet
          ? option
          : say({ defaultMessage: '{choice}, at step {step, number}' }, { choice: option, step }),
        index,
        false,
      );
    });
  }
  return force.map((override, index) => {
    const to = squareName(board, override.next);
    const from = override.path.at(-1);
    const move =
      from === undefined
        ? to
        : say(
            { defaultMessage: '{from} to {to}', description: 'A move between two squares' },
            { from: squareName(board, from), to },
          );
    return fateOf(
      move,
      index,
      force.slice(index + 1).some((later) => sameKey(later, override)),
    );
  });
}

function sameKey(a: Override, b: Override): boolean {
  if (a.tried !== b.tried || a.path.length !== b.path.length) return false;
  return a.path.every((square, index) => square === b.path[index]);
}
