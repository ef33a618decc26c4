import { allSquares, area } from '../../../../core/board.ts';
import type { Problem } from '../../../../core/problem.ts';
import { stepped } from '../../../../methods/classical/solver.ts';
import { vandermondeMethod } from '../../../../methods/vandermonde/vandermonde-method.ts';
import { counted } from '../../../../text/words.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { takenIn } from '../../../../solvers/classical/rules.ts';
import {
  imageOf,
  IMAGES,
  type VandermondePosition,
} from '../../../../solvers/vandermonde/vandermonde.ts';
import { fraction } from '../../../../methods/vandermonde/vandermonde-narration.ts';
import { rings } from '../../../../methods/figure.ts';
import { mention, glue } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import { advanced, canFinish, choosing, hasTrap, type Questioner } from './choosing.ts';
import { exchanging } from './exchanging.ts';
import {
  finished,
  firstDrawn,
  illegal,
  onBoard,
  type Puzzle,
  type PuzzlePosition,
  right,
  wrong,
} from './puzzle.ts';

function reading(problem: Problem, length: number): PuzzlePosition {
  const { board } = problem;
  const path = problem.path.slice(0, length);
  const scene = pathScene(board, path);
  const written = path.map((square) => fraction(board, square)).join(', ');
  const next = problem.path.at(length);
  if (next === undefined) return finished(scene, glue`You have read ${written}.`);
  const wanted = fraction(board, next);
  const [file, rank] = wanted.split('/');
  return {
    scene,
    ask: glue`So far: ${written}. The next is ${wanted}. Pick it.`,
    hint: glue`Count ${file} from the left, and then ${rank} from the bottom.`,
    answer: onBoard((square) => {
      if (square === next)
        return right(glue`${wanted} is ${mention(next, 'chosen')}.`, reading(problem, length + 1));
      const given = fraction(board, square);
      const why = given === `${rank}/${file}` ? 'You have the two the wrong way round. ' : '';
      return wrong(glue`${why}${mention(square, 'failed')} is ${given}: file first, then rank.`);
    }),
  };
}

/** Follow the supplied path from its fractions. */
export const fractions: Puzzle = ({ problem }) => reading(problem, 1);

const CHAIN_QUESTIONS: Questioner<VandermondePosition> = {
  solver: vandermondeMethod.solver,
  ask({ problem: { board, start }, chain }, good) {
    const homes = IMAGES.map((image) => imageOf(board, start, image));
    const figure = { rings: rings(homes, 'chosen') };

    const hint = glue`Try ${mention(takenIn(good.choice).square)}.`;
    const end = mention(lastOf(chain));
    if (good.state === 'link')
      return {
        figure,
        hint,
        ask: glue`The chain is whole. Pick a green square that ${end} touches, to link it.`,
      };
    const left = counted(area(board) / 4 - chain.length, 'square');
    return {
      figure,
      hint,
      ask: glue`Extend the chain from ${end} to a square with no dot. It needs ${left} more, and the last must touch a green square.`,
    };
  },
  offer: () => null,
  tell(way, finishes) {
    const { square } = takenIn(way.choice);
    const name = mention(square, finishes ? 'chosen' : 'failed');
    if (way.state === 'link')
      return glue`Linked at ${name}, the chains make ${way.circuits.length} circuits${finishes ? '' : ', which cannot be joined'}.`;
    return finishes
      ? glue`${name}, or ${fraction(way.problem.board, square)}, takes its three images with it.`
      : glue`${name} is free, but no chain through it can be finished and linked.`;
  },
  refuse({ problem: { board }, chain, state }, square) {
    const name = mention(square, 'failed');
    if (state === 'reflect')
      return wrong(glue`${name} is not a green square that ${mention(lastOf(chain))} touches.`);
    const twin = chain.find((each) => IMAGES.some((it) => imageOf(board, each, it) === square));
    return (
      illegal(board, chain, square) ??
      wrong(
        glue`${name} is a mirror image of ${mention(twin ?? square)}, which the chain has used.`,
      )
    );
  },
  instead: (before, ways, after) =>
    ways[0].state === 'findExchange' ? exchanging(before, ways, after) : null,
};

/** Vandermonde's method, from a step of the problem's own run. */
export const chain: Puzzle = ({ problem, step, until }) => {
  let at = vandermondeMethod.solver.start(problem);
  while (at.step < step) at = stepped(vandermondeMethod.solver, at);
  return choosing(CHAIN_QUESTIONS, at, until);
};

const SQUARES_LEFT = 4;

/** Four squares, a link and at most three exchanges make at most eight decisions. */
export const freshChain: Puzzle = ({ problem }) =>
  firstDrawn(problem.seed, (seed) => {
    const squares = allSquares(problem.board);
    const at = advanced(
      vandermondeMethod.solver,
      vandermondeMethod.solver.start({
        ...problem,
        method: 'vandermonde',
        start: seed % squares.length,
      }),
      seed,
      (position) => position.chain.length === squares.length / 4 - SQUARES_LEFT,
      ({ state }) => state === 'extend',
    );
    const fit =
      at && canFinish(vandermondeMethod.solver, at) && hasTrap(vandermondeMethod.solver, at);
    return fit ? choosing(CHAIN_QUESTIONS, at) : null;
  });
