import { allSquares, type Square } from '../../../../core/board.ts';
import { codeBetween, DOWN, type MoveCode, neighbours, RIGHT } from '../../../../core/moves.ts';
import type { Problem } from '../../../../core/problem.ts';
import { mirrorImages } from '../../../../core/symmetry.ts';
import {
  type Accessibility,
  accessibilityAfter,
  accessibilityOf,
} from '../../../../solvers/accessibility.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import { judgeCount } from '../../../../solvers/judges.ts';
import { drawnOver } from '../drawing.ts';
import { line, rings } from '../../../../methods/figure.ts';
import {
  mention,
  mentionAll,
  type Phrase,
  phrase,
  sentences,
} from '../../../../methods/narration.ts';
import { pathScene } from '../../../../methods/path-scene.ts';
import {
  finished,
  illegal,
  onBoard,
  type Puzzle,
  type PuzzlePosition,
  right,
  wrong,
} from './puzzle.ts';

function meaningOf(code: MoveCode): Phrase {
  const [across, along] = [Math.abs(RIGHT[code]), Math.abs(DOWN[code])];
  return phrase(
    {
      defaultMessage:
        'Move code {code, number} means {across, number} {rightwards, select, true {right} other {left}} and {along, number} {downwards, select, true {down} other {up}}.',
    },
    { code, across, along, rightwards: RIGHT[code] > 0, downwards: DOWN[code] > 0 },
  );
}

function decoding(problem: Problem, length: number): PuzzlePosition {
  const { board } = problem;
  const path = problem.path.slice(0, length);
  const scene = pathScene(board, path);
  const next = problem.path.at(length);
  if (next === undefined)
    return finished(
      scene,
      phrase({
        defaultMessage:
          'Done. A start square and a list of move codes are enough to describe a path.',
      }),
    );
  const codeTo = (square: Square): MoveCode => codeBetween(board, lastOf(path), square) ?? 0;
  const code = codeTo(next);
  return {
    scene,
    ask: phrase(
      {
        defaultMessage:
          'The knight is on {from}. Pick the square that move code {code, number} takes it to.',
      },
      { code, from: mention(lastOf(path)) },
    ),
    hint: meaningOf(code),
    answer: onBoard((square) => {
      if (square === next) return right(meaningOf(code), decoding(problem, length + 1));
      return (
        illegal(board, path, square) ??
        wrong(
          sentences(
            phrase(
              { defaultMessage: 'Going to {square} would be move code {code, number}.' },
              { square: mention(square, 'failed'), code: codeTo(square) },
            ),
            meaningOf(codeTo(square)),
          ),
        )
      );
    }),
  };
}

/** Follow the supplied path from its move codes. */
export const codes: Puzzle = ({ problem }) => decoding(problem, 1);

function counting(empty: Accessibility, known: ReadonlySet<Square>): PuzzlePosition {
  const { board } = empty;
  const letters = Array.from(known, (square) => {
    return { square, text: String(accessibilityOf(empty, square)), ink: 'plain' as const };
  });
  const filled = drawnOver(pathScene(board, []), { letters });
  const square = allSquares(board).find((each) => !known.has(each));
  if (square === undefined)
    return finished(filled, phrase({ defaultMessage: 'That is the accessibility matrix.' }));
  const exits = neighbours(board, square);
  const twins = [...new Set(mirrorImages(board, square))].filter((each) => each !== square);
  const scene = drawnOver(filled, { rings: rings([square], 'candidate') });
  return {
    scene,
    ask: phrase(
      { defaultMessage: 'How many squares can a knight reach in one move from {square}?' },
      { square: mention(square, 'candidate') },
    ),
    hint: phrase({
      defaultMessage: 'Try each of the eight moves, and leave out those that go off the board.',
    }),
    offers: Array.from('2345678', (id) => ({ id, label: [id] })),
    answer(given) {
      if (typeof given !== 'string') return null;
      const fault = judgeCount(empty, square, Number(given));
      if (!fault)
        return right(
          sentences(
            phrase(
              { defaultMessage: 'Yes, {square} has {count, number}.' },
              { square: mention(square, 'chosen'), count: exits.length },
            ),
            twins.length > 0 &&
              phrase(
                {
                  defaultMessage:
                    'The squares {twins} are just as far from the edges, so they have the same number.',
                },
                { twins: mentionAll(twins) },
              ),
          ),
          counting(empty, new Set([...known, square, ...twins])),
        );
      const lines = exits.map((exit) => line([square, exit], 'candidate', 'thin'));
      return wrong(
        phrase(
          {
            defaultMessage:
              '{tooFew, select, true {{given, number} is too few.} other {{given, number} is too many.}} The moves that stay on the board go to {squares}.',
          },
          { tooFew: fault === 'tooFew', given: Number(given), squares: mentionAll(exits) },
        ),
        { marked: drawnOver(scene, { lines }) },
      );
    },
  };
}

/** Fill in the accessibility matrix of an empty square board. */
export const matrix: Puzzle = ({ problem }) =>
  counting(accessibilityAfter(problem.board, []), new Set());
