import { area, type Square } from '../../../../core/board.ts';
import { isKnightMove } from '../../../../core/moves.ts';
import { obeysRule } from '../../../../solvers/judges.ts';
import { counted } from '../../../../text/words.ts';
import { freeNeighbours } from '../../../../solvers/accessibility.ts';
import { lowestRated } from '../../../../solvers/search/candidates.ts';
import { COLLINI_LETTERS } from '../../../../solvers/collini/collini.ts';
import { quadrantOf } from '../../../../solvers/roget/rounds.ts';
import {
  type HandPosition,
  moveTo,
  positionAfter,
} from '../../../../solvers/search/hand-position.ts';
import { CENTRE } from '../../../../methods/collini/collini-method.ts';
import { beginningOf, drawnOver } from '../drawing.ts';
import { line, rings } from '../../../../methods/figure.ts';
import { mention, mentionAll, type Phrase, glue } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import type { Scene } from '../../../../methods/scene.ts';
import {
  finished,
  type Frame,
  illegal,
  onBoard,
  type Puzzle,
  type PuzzlePosition,
  right,
  type Setting,
  wrong,
} from './puzzle.ts';

function opening({ problem }: Setting): HandPosition {
  return positionAfter(problem, beginningOf(problem));
}

function squaresLeft({ problem, path }: HandPosition): number {
  return area(problem.board) - path.length;
}

function sceneAt(at: HandPosition): Scene {
  const candidates = at.candidates.map((candidate) => {
    return { ...candidate, status: 'waiting' as const, tied: false, remark: '' };
  });
  const scene = pathScene(at.problem.board, at.path, at.matrix);
  if (squaresLeft(at) === 0) return scene;
  return { ...scene, candidates, atDeadEnd: candidates.length === 0 };
}

function outlook(at: HandPosition): Phrase {
  const left = counted(squaresLeft(at), 'square');
  return at.candidates.length > 0
    ? glue`The knight is on ${mention(at.knight)}, with ${left} to go.`
    : glue`The knight is stuck on ${mention(at.knight, 'failed')}, with ${left} unvisited.`;
}

function walking(at: HandPosition): PuzzlePosition {
  if (squaresLeft(at) === 0)
    return finished(sceneAt(at), glue`That is a tour: every square, once.`);
  const shown = {
    scene: sceneAt(at),
    earlier:
      at.path.length > 1
        ? () => walking(positionAfter(at.problem, at.path.slice(0, -1)))
        : undefined,
  };
  if (at.candidates.length === 0)
    return { ...shown, ask: glue`${outlook(at)} Go back, or restart.` };
  return {
    ...shown,
    ask: glue`${outlook(at)} Pick an amber square.`,
    answer: onBoard(
      (square) =>
        illegal(at.problem.board, at.path, square) ?? {
          verdict: 'allowed',
          words: [],
          next: walking(moveTo(at, square)),
        },
    ),
  };
}

/** Free play, in which no legal move is wrong. */
export const walk: Puzzle = (setting) => walking(opening(setting));

function inFrame(square: Square): boolean {
  return COLLINI_LETTERS[square] >= 'a';
}

function lapping(at: HandPosition): PuzzlePosition {
  const { problem, path, knight } = at;

  const candidates = at.candidates.filter(({ square }) => inFrame(square));
  const scene = drawnOver(sceneAt({ ...at, candidates }), { areas: CENTRE });
  const moves = counted(path.length - 1, 'move');
  if (new Set(path.map(quadrantOf)).size === 4 && isKnightMove(problem.board, knight, path[0]))
    return finished(
      drawnOver(
        { ...scene, candidates: null, atDeadEnd: false },
        { lines: [line([knight, path[0]], 'chosen', 'dashed')] },
      ),
      glue`Once round in ${moves}, and ${mention(knight)} touches ${mention(path[0])}: a circuit of ${path.length} squares.`,
    );
  return {
    scene,
    ask: glue`${moves} so far. ${candidates.length > 0 ? 'Pick an amber square.' : 'There is no way on outside the box. Go back.'}`,
    answer: onBoard((square) => {
      const refusal = illegal(problem.board, path, square);
      if (refusal) return refusal;
      return inFrame(square)
        ? { verdict: 'allowed', words: [], next: lapping(moveTo(at, square)) }
        : wrong(glue`${mention(square, 'failed')} is inside the box.`);
    }),
  };
}

/** Free play round the chessboard's frame, until the knight is home. */
export const lap: Puzzle = (setting) => lapping(opening(setting));

function following(at: HandPosition, moves: number): PuzzlePosition {
  if (moves === 0 || at.candidates.length === 0)
    return finished(sceneAt(at), glue`You have followed the rule at every move.`);
  const [best] = lowestRated(at.candidates);
  return {
    scene: sceneAt(at),
    ask: glue`Where does the rule send the knight from ${mention(at.knight)}? (${counted(moves, 'move')} to go.)`,
    hint: glue`Imagine the knight on each amber square in turn, and count the unvisited squares that it could reach. ${mention(best.square)} has ${best.rating}.`,
    answer: onBoard((square) => {
      const refusal = illegal(at.problem.board, at.path, square);
      if (refusal) return refusal;
      const exits = freeNeighbours(at.matrix, square);
      if (obeysRule(at.candidates, square)) {
        const tie = lowestRated(at.candidates).length > 1 ? ', in a tie' : '';
        return right(
          glue`${mention(square, 'chosen')} has ${counted(exits.length, 'exit')}, the fewest${tie}.`,
          following(moveTo(at, square), moves - 1),
        );
      }
      const lines = exits.map((exit) => line([square, exit], 'failed', 'thin'));
      return wrong(
        glue`${mention(square, 'failed')} has ${counted(exits.length, 'exit')}: ${mentionAll(exits)}. Another candidate has only ${best.rating}.`,
        { marked: drawnOver(sceneAt(at), { lines, rings: rings([square], 'failed') }) },
      );
    }),
  };
}

/** Warnsdorff's rule, for a few moves. */
export const rule: Puzzle = (setting) => following(opening(setting), setting.moves);

/** By trying every path, so it is for positions with a dozen or so squares left. */
function canFinish(at: HandPosition, mustBreak: boolean): boolean {
  if (squaresLeft(at) === 0) return !mustBreak;
  return at.candidates.some(({ square }) =>
    canFinish(moveTo(at, square), mustBreak && obeysRule(at.candidates, square)),
  );
}

function playedOn(at: HandPosition): Frame[] {
  const frame = { scene: sceneAt(at), words: outlook(at) };
  return at.untried.length > 0 ? [frame, ...playedOn(moveTo(at, at.untried[0].square))] : [frame];
}

function finishing(at: HandPosition, mustBreak: boolean, ending: Phrase): PuzzlePosition {
  if (squaresLeft(at) === 0) return finished(sceneAt(at), ending);
  const good = at.candidates.find(({ square }) =>
    canFinish(moveTo(at, square), mustBreak && obeysRule(at.candidates, square)),
  );
  return {
    scene: sceneAt(at),
    ask: glue`${outlook(at)} ${mustBreak ? 'You have yet to break the rule.' : 'Finish the tour.'}`,
    hint: good && glue`Try ${mention(good.square)}.`,
    answer: onBoard((square) => {
      const refusal = illegal(at.problem.board, at.path, square);
      if (refusal) return refusal;
      const next = moveTo(at, square);
      const breaks = mustBreak && !obeysRule(at.candidates, square);
      const to = mention(square, 'chosen');
      if (canFinish(next, mustBreak && !breaks))
        return right(
          breaks
            ? glue`${to} does not have the fewest exits, and yet a tour is still there.`
            : glue`A tour is still there after ${to}.`,
          finishing(next, mustBreak && !breaks, ending),
        );
      if (canFinish(next, false))
        return wrong(
          glue`${mention(square, 'failed')} leads to a tour, but only by obeying the rule to the end. This is your last chance to break it.`,
        );
      return wrong(
        glue`No tour follows ${mention(square, 'failed')}: every way on runs into a dead end, like this one.`,
        { playOut: playedOn(next) },
      );
    }),
  };
}

/** Finish a tour, by any moves that can. */
export const finish: Puzzle = (setting) =>
  finishing(opening(setting), false, glue`That is a tour: every square, once.`);

/** Finish a tour that goes against Warnsdorff's rule. */
export const rebel: Puzzle = (setting) =>
  finishing(opening(setting), true, glue`A whole tour, which the rule would never have made.`);
