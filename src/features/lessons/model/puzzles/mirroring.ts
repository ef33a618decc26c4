import { allSquares, area, colOf, rowOf } from '../../../../core/board.ts';
import type { Problem } from '../../../../core/problem.ts';
import { stepped } from '../../../../methods/classical/solver.ts';
import { vandermondeMethod } from '../../../../methods/vandermonde/vandermonde-method.ts';
import { listed } from '../../../../text/words.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { takenIn } from '../../../../solvers/classical/rules.ts';
import {
  imageOf,
  IMAGES,
  type VandermondePosition,
} from '../../../../solvers/vandermonde/vandermonde.ts';
import { fraction } from '../../../../methods/vandermonde/vandermonde-narration.ts';
import { rings } from '../../../../methods/figure.ts';
import { mention, phrase, sentences } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import { say } from '../../../../text/say.ts';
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
  trySquare,
  wrong,
} from './puzzle.ts';

function reading(problem: Problem, length: number): PuzzlePosition {
  const { board } = problem;
  const path = problem.path.slice(0, length);
  const scene = pathScene(board, path);
  const written = listed(path.map((square) => fraction(board, square)));
  const next = problem.path.at(length);
  if (next === undefined)
    return finished(
      scene,
      phrase({ defaultMessage: 'You have read the whole path: {written}.' }, { written }),
    );
  const wanted = fraction(board, next);
  const [column, row] = [colOf(board, next) + 1, board.rows - rowOf(board, next)];
  return {
    scene,
    ask: phrase(
      { defaultMessage: 'So far you have read {written}. Now pick the square {wanted}.' },
      { written, wanted },
    ),
    hint: phrase(
      {
        defaultMessage:
          'Count {column, number} from the left, and then {row, number} from the bottom.',
      },
      { column, row },
    ),
    answer: onBoard((square) => {
      if (square === next)
        return right(
          phrase(
            { defaultMessage: '{wanted} is {square}.' },
            { wanted, square: mention(next, 'chosen') },
          ),
          reading(problem, length + 1),
        );
      const given = fraction(board, square);
      const why =
        given === `${row}/${column}` &&
        say({ defaultMessage: 'You have swapped the two numbers.' });
      return wrong(
        sentences(
          why,
          phrase(
            { defaultMessage: '{square} is {given}. The column comes first, and then the row.' },
            { square: mention(square, 'failed'), given },
          ),
        ),
      );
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

    const hint = trySquare(takenIn(good.choice).square);
    const end = mention(lastOf(chain));
    if (good.state === 'link')
      return {
        figure,
        hint,
        ask: phrase(
          {
            defaultMessage:
              'The chain is complete. To link it, pick a green square that is a knight’s move from {end}.',
          },
          { end },
        ),
      };
    const left = area(board) / 4 - chain.length;
    return {
      figure,
      hint,
      ask: phrase(
        {
          defaultMessage:
            'Move on from {end} to a square with no dot. {left, plural, one {The chain needs # more square, and it must be a knight’s move from a green square.} other {The chain needs # more squares, and the last must be a knight’s move from a green square.}}',
        },
        { end, left },
      ),
    };
  },
  offer: () => null,
  tell(way, finishes) {
    const { square } = takenIn(way.choice);
    const name = mention(square, finishes ? 'chosen' : 'failed');
    if (way.state === 'link')
      return sentences(
        phrase(
          {
            defaultMessage:
              'With the link at {name}, the four chains make {count, plural, one {# circuit} other {# circuits}}.',
          },
          { name, count: way.circuits.length },
        ),
        !finishes && say({ defaultMessage: 'They cannot be joined into a tour.' }),
      );
    return finishes
      ? phrase(
          {
            defaultMessage:
              '{name}, or {fraction}, joins the chain. That uses up its three images too.',
          },
          { name, fraction: fraction(way.problem.board, square) },
        )
      : phrase(
          { defaultMessage: '{name} is free, but no chain through it can be finished and linked.' },
          { name },
        );
  },
  refuse({ problem: { board }, chain, state }, square) {
    const name = mention(square, 'failed');
    if (state === 'reflect')
      return wrong(
        phrase(
          {
            defaultMessage:
              'You need a green square that is a knight’s move from {end}, and {name} is not one.',
          },
          { name, end: mention(lastOf(chain)) },
        ),
      );
    const twin = chain.find((each) => IMAGES.some((it) => imageOf(board, each, it) === square));
    return (
      illegal(board, chain, square) ??
      wrong(
        phrase(
          { defaultMessage: '{name} is a mirror image of {twin}, which is already in the chain.' },
          { name, twin: mention(twin ?? square) },
        ),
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
