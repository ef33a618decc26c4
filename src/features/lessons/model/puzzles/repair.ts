import { allSquares, fileName, type Square } from '../../../../core/board.ts';
import type { Problem } from '../../../../core/problem.ts';
import { stepped } from '../../../../methods/classical/solver.ts';
import { eulerMethod } from '../../../../methods/euler/euler-method.ts';
import { formatNumber, listed } from '../../../../text/words.ts';
import type { EulerPosition } from '../../../../solvers/euler/euler.ts';
import {
  exitsFrom,
  isCircuit,
  type KnightGraph,
  knightGraph,
  lastOf,
} from '../../../../solvers/classical/knight-graph.ts';
import {
  planReversals,
  tailPivots,
  withTailReversed,
} from '../../../../solvers/euler/reversals.ts';
import { endingOf } from '../../../../methods/classical/rules-runner.ts';
import { drawnOver } from '../drawing.ts';
import { type Figure, line, rings } from '../../../../methods/figure.ts';
import {
  mention,
  mentionAll,
  type Phrase,
  phrase,
  sentences,
} from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import { momentsOf } from '../../../../methods/trace.ts';
import { say } from '../../../../text/say.ts';
import {
  finished,
  firstDrawn,
  frameOf,
  onBoard,
  type Puzzle,
  type PuzzlePosition,
  type Reply,
  right,
  wrong,
} from './puzzle.ts';

interface Task {
  readonly problem: Problem;
  readonly graph: KnightGraph;
  /** The squares that were free at the dead end, in the order of their letters. */
  readonly leftovers: readonly Square[];
  /** The pivots are marked for the reader. */
  readonly guided: boolean;
}

function supplying(problem: Problem, path: readonly Square[]): Problem {
  return { ...problem, method: 'euler', path, start: path[0] };
}

/** The positions of a run, as far as its ending or its first restart. */
function positionsOf(problem: Problem): EulerPosition[] {
  const run = [eulerMethod.solver.start(problem)];
  while (endingOf(lastOf(run)) === null && lastOf(run).state !== 'restart')
    run.push(stepped(eulerMethod.solver, lastOf(run)));
  return run;
}

/** Whether some order of attaching squares lets the method's own search mend this path. */
function canMend(task: Task, path: readonly Square[]): boolean {
  const { problem, graph } = task;
  if (path.length === graph.length && !problem.closed) return true;
  const plan = planReversals(graph, path);
  if (plan === null || path.length === graph.length) return plan !== null;
  const turned = plan.reduce(withTailReversed, path);
  return exitsFrom(graph, turned).some((square) => canMend(task, [...turned, square]));
}

function repairing(task: Task, path: readonly Square[], change: Figure = {}): PuzzlePosition {
  const { problem, graph, leftovers, guided } = task;
  const full = path.length === graph.length;
  const plain = pathScene(problem.board, path);
  if (full && (!problem.closed || isCircuit(graph, path)))
    return finished(
      plain,
      problem.closed
        ? phrase({ defaultMessage: 'The tour is closed.' })
        : phrase({ defaultMessage: 'Now the path visits every square.' }),
    );

  const end = mention(lastOf(path));
  const exits = exitsFrom(graph, path);
  const pivots = exits.length > 0 ? [] : tailPivots(graph, path);
  const letters = leftovers
    .map((square, index) => ({ square, text: fileName(index), ink: 'b' as const }))
    .filter(({ square }) => !path.includes(square));
  const targets = full ? [path[0]] : letters.map(({ square }) => square);
  const goal = full
    ? say({ defaultMessage: 'You want the path to end a knight’s move from its start.' })
    : say({ defaultMessage: 'You want the path to end a knight’s move from a leftover square.' });
  const useful = path
    .slice(1)
    .filter((square) => graph[square].some((next) => targets.includes(next)));
  const newEnds = pivots.map((pivot) => path[path.indexOf(pivot) + 1]);
  const plan = planReversals(graph, path) ?? [];
  const visits = (squares: readonly Square[], conjunction?: 'or'): string => {
    const numbers = squares.map((square) => path.indexOf(square) + 1).toSorted((a, b) => a - b);
    return listed(numbers.map(formatNumber), conjunction);
  };
  const guides: Figure = {
    lines: pivots.map((pivot) => line([lastOf(path), pivot], 'candidate', 'dashed')),
    rings: rings([...pivots, ...exits], 'candidate'),
  };
  return {
    scene: drawnOver(plain, change, { letters }, guided ? guides : {}),
    ask:
      exits.length > 0
        ? phrase(
            {
              defaultMessage:
                'The end of the path, {end}, is a knight’s move from a leftover square. Pick that square to add it to the path.',
            },
            { end },
          )
        : guided
          ? sentences(
              goal,
              say(
                { defaultMessage: 'So the new end should be visit {visits}.' },
                { visits: visits(useful, 'or') },
              ),
              phrase(
                {
                  defaultMessage:
                    '{count, plural, one {The end is now {end}, and its only pivot is visit {visits}.} other {The end is now {end}, and its pivots are visits {visits}.}} The new end is the square just after the pivot, so you can get visit {ends}. Pick an orange square as the pivot.',
                },
                { count: pivots.length, end, visits: visits(pivots), ends: visits(newEnds, 'or') },
              ),
            )
          : sentences(
              goal,
              phrase({ defaultMessage: 'The end is now {end}. Pick a pivot.' }, { end }),
            ),
    hint:
      plan.length === 0
        ? phrase(
            { defaultMessage: 'From {end}, the knight can move to {squares}.' },
            { end, squares: mentionAll(exits) },
          )
        : phrase(
            {
              defaultMessage:
                'Begin with the pivot {pivot}. You need {count, plural, one {# reversal} other {# reversals}}.',
            },
            { pivot: mention(plan[0]), count: plan.length },
          ),
    answer: onBoard((square) => judge(task, path, square)),
  };
}

function judge(task: Task, path: readonly Square[], square: Square): Reply {
  const { problem, graph } = task;
  const [end, name] = [mention(lastOf(path)), mention(square, 'failed')];
  if (square === lastOf(path))
    return wrong(
      phrase(
        {
          defaultMessage:
            '{name} is the end itself. A pivot is an earlier square of the path that is a knight’s move from the end.',
        },
        { name },
      ),
    );
  if (!graph[lastOf(path)].includes(square))
    return wrong(
      path.includes(square)
        ? phrase(
            {
              defaultMessage:
                '{name} is not a knight’s move from the end, {end}, so it cannot be a pivot.',
            },
            { name, end },
          )
        : phrase(
            {
              defaultMessage:
                '{name} is not a knight’s move from the end, {end}. Move the end first, with a reversal.',
            },
            { name, end },
          ),
    );
  if (square === path.at(-2))
    return wrong(
      phrase(
        {
          defaultMessage:
            'The knight has just come from {name}. Only {end} comes after it, and reversing one square changes nothing.',
        },
        { name, end },
      ),
    );

  const attaches = !path.includes(square);
  const next = attaches ? [...path, square] : withTailReversed(path, square);
  if (!canMend(task, next)) {
    const playOut = Array.from(momentsOf(supplying(problem, next), 1, Infinity), frameOf);
    return wrong(
      phrase({ defaultMessage: 'After {name}, the method finds no way to finish.' }, { name }),
      { playOut },
    );
  }
  if (attaches)
    return right(
      phrase(
        { defaultMessage: '{square} joins the path as visit {visit, number}.' },
        { square: mention(square, 'chosen'), visit: next.length },
      ),
      repairing(task, next),
    );
  const lines = [
    line([square, lastOf(next)], 'failed', 'dashed'),
    line([square, lastOf(path)], 'chosen'),
  ];
  const [before, after] = [path, next].map((each) => planReversals(graph, each)?.length ?? 0);
  const visit = path.indexOf(square) + 1;
  const turn: Phrase = phrase(
    {
      defaultMessage:
        'Visits {first, number} to {last, number} are reversed, and {end} is the new end.',
    },
    { first: visit + 1, last: path.length, end: mention(lastOf(next), 'chosen') },
  );
  const rest =
    after > 0 &&
    say(
      {
        defaultMessage:
          'You can get there in {after, plural, one {# more reversal} other {# more reversals}}.',
      },
      { after },
    );
  return {
    verdict: after < before ? 'right' : 'allowed',
    words: sentences(
      turn,
      after >= before && say({ defaultMessage: 'That is allowed, but it brings you no closer.' }),
      rest,
    ),
    next: repairing(task, next, { lines }),
  };
}

function opening(problem: Problem, path: readonly Square[], guided: boolean): PuzzlePosition {
  const leftovers = allSquares(problem.board).filter((square) => !path.includes(square));
  return repairing({ problem, graph: knightGraph(problem.board), leftovers, guided }, path);
}

/** Mend the supplied path by reversals, with the pivots marked. */
export const repair: Puzzle = ({ problem }) => opening(problem, problem.path, true);

/** The same, for a reader who has not yet heard of pivots. */
export const firstRepair: Puzzle = (setting) => ({
  ...repair(setting),
  ask: phrase(
    {
      defaultMessage:
        'The knight is at a dead end on {square}. Pick the orange square, and watch what happens to the numbers.',
    },
    { square: mention(lastOf(setting.problem.path)) },
  ),
});

const MOST_DECISIONS = 8;

/** A path to a dead end that leaves two to four squares, each within two reversals. */
export const freshRepair: Puzzle = ({ problem }) =>
  firstDrawn(problem.seed, (seed) => {
    const squares = allSquares(problem.board);
    const run = positionsOf({ ...problem, method: 'euler', seed, start: seed % squares.length });
    if (lastOf(run).state !== 'solved') return null;
    const halt = run.find(({ state, path, step }) => {
      if (state !== 'halt' || ![2, 3, 4].includes(squares.length - path.length)) return false;
      const rest = run.slice(step);
      const decisions = rest.filter((at) => ['walk', 'attach', 'reverse'].includes(at.state));
      const reversals = decisions.filter((at) => at.state === 'reverse').length;
      const near = rest.every((at) => at.state !== 'halt' || (at.plan?.length ?? 0) <= 2);
      return near && reversals >= 2 && decisions.length <= MOST_DECISIONS;
    });
    return halt ? opening(problem, halt.path, false) : null;
  });
