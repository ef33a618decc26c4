import type { Square } from '../../../../core/board.ts';
import { deciding } from '../../../../core/problem.ts';
import { type Solver, stepped } from '../../../../methods/classical/solver.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { entered, type Position } from '../../../../solvers/classical/rules.ts';
import { endingOf } from '../../../../methods/classical/rules-runner.ts';
import { drawnOver } from '../drawing.ts';
import type { Figure } from '../../../../methods/figure.ts';
import type { Moment } from '../../../../methods/method.ts';
import { type Phrase, phrase } from '../../../../methods/narration.ts';
import { momentsOf } from '../../../../methods/trace.ts';
import {
  finished,
  type Frame,
  frameOf,
  type Offer,
  type PuzzlePosition,
  type Reply,
  right,
  shuffled,
  wrong,
} from './puzzle.ts';

/** How to put a classical method's choices to a reader. A way is the position after one option. */
export interface Questioner<At extends Position> {
  readonly solver: Solver<At>;
  /** `good` is a way that can finish. */
  ask(before: At, good: At): { ask: Phrase; hint: Phrase; figure?: Figure };
  /** A button for the way, if a square of the board would not say enough. */
  offer(way: At): Omit<Offer, 'id'> | null;
  /** What the way does, and whether that is good. */
  tell(way: At, finishes: boolean): Phrase;
  /** Why a square is no option. */
  refuse(before: At, square: Square): Reply;
  /** Takes over a choice that needs a question of its own. */
  instead?(
    before: At,
    ways: readonly At[],
    after: (way: At) => PuzzlePosition,
  ): PuzzlePosition | null;
}

function hasFailed({ state }: Position): boolean {
  return state === 'stuck' || state === 'retreat';
}

/** The positions one step on: one for each option, if that step chooses. */
function waysOn<At extends Position>(solver: Solver<At>, from: At): At[] {
  const own = stepped(solver, from);
  if (own.chosenAt !== own.step || !own.choice) return [own];
  return own.choice.options.map(({ id }) => {
    const problem = deciding(from.problem, { step: own.step, option: id });
    return entered(solver, own.state, { ...from, problem });
  });
}

/** Whether any choices from here reach a tour without going back. */
export function canFinish<At extends Position>(solver: Solver<At>, at: At): boolean {
  if (endingOf(at) !== null || hasFailed(at)) return at.state === 'solved';
  return waysOn(solver, at).some((way) => canFinish(solver, way));
}

/** Makes seeded choices that can finish, until `enough` holds. */
export function advanced<At extends Position>(
  solver: Solver<At>,
  from: At,
  seed: number,
  enough: (at: At) => boolean,
  allowed: (way: At) => boolean = (way) => canFinish(solver, way),
): At | null {
  let at: At | undefined = from;
  while (at && !enough(at)) {
    at = endingOf(at) ? undefined : shuffled(waysOn(solver, at), seed, at.step).find(allowed);
  }
  return at ?? null;
}

/** Whether a reader who keeps choosing the first good way will meet a bad one too. */
export function hasTrap<At extends Position>(solver: Solver<At>, at: At): boolean {
  if (endingOf(at) !== null) return false;
  const ways = waysOn(solver, at);
  const good = ways.filter((way) => canFinish(solver, way));
  return good.length < ways.length || hasTrap(solver, good[0]);
}

function momentOf({ problem, step }: Position): Moment {
  const [moment] = momentsOf(problem, step, step);
  return moment;
}

/** The method's own machine, from a way that cannot finish to the step at which it fails. */
function playOut({ problem, step }: Position): Frame[] {
  const frames: Frame[] = [];
  for (const moment of momentsOf(problem, step, Infinity)) {
    if (moment.state === 'retreat') {
      const words = phrase({
        defaultMessage:
          'The chain cannot grow or be linked from here. The method would have to backtrack.',
      });
      return [...frames, { scene: { ...lastOf(frames).scene, atDeadEnd: true }, words }];
    }
    frames.push(frameOf(moment));
  }
  return frames;
}

/** Puts each real choice from this position to the reader, and plays the steps between. */
export function choosing<At extends Position>(
  questioner: Questioner<At>,
  from: At,
  until: string = 'solved',
): PuzzlePosition {
  const { solver } = questioner;
  if (from.state === until) {
    const { scene, words } = frameOf(momentOf(from));
    return finished(scene, words);
  }
  const ways = waysOn(solver, from);
  const after = (way: At): PuzzlePosition => choosing(questioner, way, until);
  const special = questioner.instead?.(from, ways, after);
  if (special) return special;
  if (ways[0].chosenAt !== ways[0].step) return after(ways[0]);

  const {
    ask,
    hint,
    figure = {},
  } = questioner.ask(from, ways.find((way) => canFinish(solver, way)) ?? ways[0]);
  const offers = ways.flatMap((way) => {
    const offer = questioner.offer(way);
    return offer && way.choice ? [{ ...offer, id: way.choice.taken.id }] : [];
  });
  return {
    scene: drawnOver(momentOf(from).scene(), figure),
    ask,
    hint,
    offers,
    answer(given) {
      const meant = ways.filter(({ choice }) =>
        typeof given === 'string' ? choice?.taken.id === given : choice?.taken.square === given,
      );
      if (meant.length !== 1)
        return typeof given === 'string' ? null : questioner.refuse(from, given);
      const [way] = meant;
      return canFinish(solver, way)
        ? right(questioner.tell(way, true), after(way))
        : wrong(questioner.tell(way, false), { playOut: playOut(way) });
    },
  };
}
