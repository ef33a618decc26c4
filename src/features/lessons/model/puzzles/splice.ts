import type { Square } from '../../../../core/board.ts';
import { isKnightMove } from '../../../../core/moves.ts';
import { divideMethod } from '../../../../methods/divide/divide-method.ts';
import { blockAt } from '../../../../solvers/divide/blocks.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { RulesRunner } from '../../../../methods/classical/rules-runner.ts';
import { detoursOf } from '../../../../solvers/classical/splicing.ts';
import { drawnOver } from '../drawing.ts';
import { line, rings } from '../../../../methods/figure.ts';
import { mention, glue } from '../../../../methods/narration.ts';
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
  const touches = (a: Square, b: Square): boolean => isKnightMove(board, a, b);
  const beside = (square: Square): Square[] =>
    path.filter((_, index) => Math.abs(index - path.indexOf(square)) === 1);
  const [entry, exit] = ends;
  const [inAt, outAt] = ends.map((end) => mention(end));

  const returning = (from: Square): PuzzlePosition => ({
    scene: drawnOver(scene, {
      lines: [line([from, entry], 'chosen')],
      rings: rings([from], 'chosen'),
    }),
    ask: glue`The detour ends on ${outAt}. Pick the square on which it rejoins the old path.`,
    hint: glue`It must be the square just before or just after ${mention(from)} on the old path.`,
    answer: onBoard((back) => {
      const name = mention(back, 'failed');
      if (!path.includes(back) || !touches(exit, back))
        return wrong(glue`${name} is not a square of the old path that ${outAt} touches.`);
      if (!beside(from).includes(back))
        return wrong(
          glue`${name} is not next to ${mention(from)} on the old path, so the squares between them would be lost.`,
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
        glue`The move ${mention(from)}–${mention(back)} gives way to the detour.`,
        finished(
          drawnOver(pathScene(board, joined), { bare: true, lines }),
          glue`One path of ${joined.length} squares, with the same two ends as before.`,
        ),
      );
    }),
  });

  const works = (from: Square): boolean =>
    touches(from, entry) && beside(from).some((back) => touches(exit, back));
  return {
    scene,
    ask: glue`The detour runs from ${inAt} to ${outAt}. Pick the square at which the old path should leave for ${inAt}.`,
    hint: glue`Try ${mention(detour[0])}, and look at the visits just before and after it.`,
    answer: onBoard((from) => {
      const name = mention(from, 'failed');
      if (!path.includes(from) || !touches(from, entry))
        return wrong(glue`${name} is not a square of the old path that touches ${inAt}.`);
      if (works(from))
        return right(glue`${mention(from, 'chosen')} touches ${inAt}.`, returning(from));
      const lines = beside(from).map((back) => line([from, back], 'failed'));
      return wrong(
        glue`${name} touches ${inAt}, but ${outAt} touches neither of its neighbours on the old path. The detour could not come back.`,
        { marked: drawnOver(scene, { lines }) },
      );
    }),
  };
};
