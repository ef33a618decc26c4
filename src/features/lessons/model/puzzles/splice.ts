import type { Square } from '../../../../core/board.ts';
import { isKnightMove } from '../../../../core/moves.ts';
import { divideMethod } from '../../../../methods/divide/divide-method.ts';
import { blockAt } from '../../../../solvers/divide/blocks.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { RulesRunner } from '../../../../methods/classical/rules-runner.ts';
import { detoursOf } from '../../../../solvers/classical/splicing.ts';
import { drawnOver } from '../drawing.ts';
import { line, rings } from '../../../../methods/figure.ts';
import { mention, phrase } from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import { finished, onBoard, type Puzzle, type PuzzlePosition, right, wrong } from './puzzle.ts';

const CORE_TOURED = 2;

/** Join the first block's stored path to the tour of the core, by cutting one move. */
export const splice: Puzzle = ({ problem }) => {
  const { board } = problem;
  const runner = new RulesRunner(divideMethod.solver, problem);
  runner.runTo(CORE_TOURED);
  const { layout, tour } = runner.position;
  const block = blockAt(layout, 0);
  const { path } = tour;
  const [detour] = detoursOf(board, tour, block);
  const inner = detour.slice(1, -1);
  const ends = [inner[0], lastOf(inner)];
  const scene = drawnOver(pathScene(board, path), {
    areas: [{ rectangle: block, ink: 'plain' }],
    lines: [line(inner, 'b', 'thin')],
    rings: rings(ends, 'b'),
  });
  const areNeighbours = (a: Square, b: Square): boolean => isKnightMove(board, a, b);
  const beside = (square: Square): Square[] =>
    path.filter((_, index) => Math.abs(index - path.indexOf(square)) === 1);
  const [entry, exit] = ends;
  const [inAt, outAt] = ends.map((end) => mention(end));

  const returning = (from: Square): PuzzlePosition => ({
    scene: drawnOver(scene, {
      lines: [line([from, entry], 'chosen')],
      rings: rings([from], 'chosen'),
    }),
    ask: phrase(
      {
        defaultMessage:
          'The detour ends on {outAt}. Pick the square where the knight returns to the old path.',
      },
      { outAt },
    ),
    hint: phrase(
      { defaultMessage: 'It must be the square just before or just after {from} on the old path.' },
      { from: mention(from) },
    ),
    answer: onBoard((back) => {
      const name = mention(back, 'failed');
      if (!path.includes(back) || !areNeighbours(exit, back))
        return wrong(
          phrase(
            {
              defaultMessage:
                'You need a square of the old path that is a knight’s move from {end}, and {name} is not one.',
            },
            { name, end: outAt },
          ),
        );
      if (!beside(from).includes(back))
        return wrong(
          phrase(
            {
              defaultMessage:
                '{name} does not come just before or just after {from} on the old path. The squares between them would be left out.',
            },
            { name, from: mention(from) },
          ),
        );
      const [early, late] = [from, back].map((square) => path.indexOf(square));
      const joined = path.toSpliced(
        Math.max(early, late),
        0,
        ...(early < late ? inner : inner.toReversed()),
      );
      const lines = [
        line([from, back], 'failed', 'dashed'),
        line([from, entry], 'chosen'),
        line([exit, back], 'chosen'),
      ];
      return right(
        phrase(
          { defaultMessage: 'The detour replaces the move between {from} and {back}.' },
          { from: mention(from), back: mention(back) },
        ),
        finished(
          drawnOver(pathScene(board, joined), { bare: true, lines }),
          phrase(
            {
              defaultMessage:
                'Now there is one path of {count, plural, one {# square} other {# squares}}, with the same two ends as before.',
            },
            { count: joined.length },
          ),
        ),
      );
    }),
  });

  const works = (from: Square): boolean =>
    areNeighbours(from, entry) && beside(from).some((back) => areNeighbours(exit, back));
  return {
    scene,
    ask: phrase(
      {
        defaultMessage:
          'The detour runs from {inAt} to {outAt}. Pick the square where the knight should leave the old path and move to {inAt}.',
      },
      { inAt, outAt },
    ),
    hint: phrase(
      { defaultMessage: 'Try {square}, and look at the visits just before and after it.' },
      { square: mention(detour[0]) },
    ),
    answer: onBoard((from) => {
      const name = mention(from, 'failed');
      if (!path.includes(from) || !areNeighbours(from, entry))
        return wrong(
          phrase(
            {
              defaultMessage:
                'You need a square of the old path that is a knight’s move from {end}, and {name} is not one.',
            },
            { name, end: inAt },
          ),
        );
      if (works(from))
        return right(
          phrase(
            { defaultMessage: 'Yes, {from} is a knight’s move from {inAt}.' },
            { from: mention(from, 'chosen'), inAt },
          ),
          returning(from),
        );
      const lines = beside(from).map((back) => line([from, back], 'failed'));
      return wrong(
        phrase(
          {
            defaultMessage:
              '{name} is a knight’s move from {inAt}, but the knight could not come back. From {outAt}, it cannot reach the square just before or just after {name} on the old path.',
          },
          { name, inAt, outAt },
        ),
        { marked: drawnOver(scene, { lines }) },
      );
    }),
  };
};
