import { rogetMachine } from '../../../machines/roget.ts';
import { allSquares, type Square, squareName } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { counted } from '../../text/words.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import { CHESS_GRAPH, CHESSBOARD } from '../../solvers/classical/lettering.ts';
import { ROGET, type RogetPosition } from '../../solvers/roget/roget.ts';
import { quadrantOf, ROGET_LETTERS as LETTERS } from '../../solvers/roget/rounds.ts';
import { type Figure, type FigureLine, HUES, line, rings } from '../figure.ts';
import { only } from '../listing.ts';
import type { Sheet, SheetCell } from '../sheet.ts';
import { classicalMethod } from '../classical/classical-method.ts';
import { IMPOSSIBLE_GUARD } from '../classical/common-words.ts';
import { boardLetters, crossingMarks, inkOf } from '../classical/lettered-board.ts';
import { narrateRoget, rogetOptions, rogetQuestion, shapeOf } from './roget-narration.ts';

export const rogetMethod = classicalMethod<RogetPosition>({
  title: 'Polignac–Roget',
  lesson: 'polignac-roget',
  traits: {
    family: 'Partition',
    form: 'Iterative, with a recursive look-ahead',
    guarantee: 'A tour from every start to any end of the other colour',
    growth: 'One size only',
  },
  machine: rogetMachine,
  rules: ROGET,
  states: {
    impossible: ['impossible', 0, 0],
    ready: ['ready', 1, 0],
    label: ['label', 2, 0],
    reserve: ['reserve', 3, 0],
    cross: ['cross', 0.8, 1],
    planRound: ['plan round', 2, 1],
    chooseLetter: ['next letter', 0.8, 2],
    runQuadrant: ['quadrant', 2, 2],
    stuck: ['stuck', 0.8, 3],
    solved: ['solved', 1.9, 3],
    playEnding: ['ending', 3, 3],
  },
  guards: {
    impossible: IMPOSSIBLE_GUARD,
    hasGoal: ['the last square matters', 'any last square will do'],
    midRound: ['the round is not over', 'the round is over, with no way on'],
    complete: ['the tour is complete', ''],
    canPlayEnding: ['only the reserved squares are left', ''],
    canCross: ['the end touches an unused letter', ''],
  },
  moveStates: ['runQuadrant', 'cross', 'playEnding'],
  deadEndStates: ['stuck'],
  pseudoCode,
  narrate: narrateRoget,
  question: rogetQuestion,
  figure,
  sheet,
  options: rogetOptions,
  cost: ({ path, used }) => [
    counted(used.length, 'round'),
    counted(changesOfLetter(path), 'crossing'),
  ],
});

function changesOfLetter(path: readonly Square[]): number {
  return path.slice(1).filter((square, index) => LETTERS[square] !== LETTERS[path[index]]).length;
}

function pseudoCode({ board, start, end, closed, rule }: Problem): string {
  const aims = closed || end !== null;
  return `
path ← [${squareName(board, start)}]  @ready
${only(aims, 'if a rule forbids that end: refuse  @impossible')}
letter each quadrant a–d  @label
${only(aims, 'reserve the ending  @reserve')}
repeat:
  plan a round of the knight’s letter  @planRound
    ${rule === 'course' ? 'that does not end in a corner' : 'from whose end the rest can follow'}
  for each quadrant: visit its share  @runQuadrant
  ${only(aims, 'after round 4: play the ending  @playEnding')}
  if the tour is complete: return path  @solved
  if no unused letter is in reach: fail  @stuck
  pick a square of an unused letter  @chooseLetter
  move there  @cross`;
}

export const QUADRANTS = [0, 4].flatMap((row) =>
  [0, 4].map((col) => ({ rectangle: { col, row, cols: 4, rows: 4 }, ink: 'plain' as const })),
);

/** The sides of the squares and diamonds of these letters. */
export function shapes(letters: string, style: FigureLine['style']): FigureLine[] {
  return allSquares(CHESSBOARD)
    .filter((square) => letters.includes(LETTERS[square]))
    .flatMap((from) =>
      CHESS_GRAPH[from]
        .filter(
          (to) => to > from && LETTERS[to] === LETTERS[from] && quadrantOf(to) === quadrantOf(from),
        )
        .map((to) => line([from, to], inkOf(LETTERS[from]), style)),
    );
}

function figure(position: RogetPosition): Figure {
  const { state, path, ahead, added, planner, problem } = position;
  if (state === 'ready' || state === 'impossible') return { areas: QUADRANTS };
  const letter = LETTERS[lastOf(path)];
  const marks = crossingMarks(position);
  const lines = [...marks.lines];
  const goal = state === 'solved' ? null : (planner.end ?? problem.end);
  if (state === 'label') lines.push(...shapes('abcd', 'faint'), ...shapes(letter, 'thin'));
  if (ahead.length > 0)
    lines.push(
      line([lastOf(path), ...ahead], inkOf(letter), state === 'planRound' ? 'thin' : 'dashed'),
    );
  if (state === 'runQuadrant' || state === 'playEnding')
    lines.push(line(path.slice(-added.length - 1), inkOf(letter)));
  else if (goal !== null) lines.push(line(planner.reserved, 'plain', 'dashed'));
  return {
    areas: QUADRANTS,
    letters: boardLetters(LETTERS),
    lines,
    rings: [
      ...rings(goal === null ? [] : [...planner.reserved, goal], 'plain'),
      ...marks.rings,
      ...rings(state === 'planRound' ? [lastOf(ahead)] : [], 'chosen'),
    ],
  };
}

function sheet({ path, ahead, used, planner, state }: RogetPosition): Sheet {
  const here = LETTERS[lastOf(path)];
  const cells = (squares: readonly Square[]): SheetCell[] =>
    squares.map((square) => ({
      square,
      tone: path.includes(square) ? inkOf(LETTERS[square]) : 'ahead',
    }));
  const rounds = Array.from(new Set([...Array.from(used), here, ...HUES]), (letter) => {
    const squares = [...path, ...ahead].filter(
      (square) => LETTERS[square] === letter && !planner.reserved.includes(square),
    );
    return {
      label: letter,
      ink: inkOf(letter),
      current: letter === here && !['solved', 'playEnding'].includes(state),
      cells: cells(squares),
      text: squares.length === 0 ? `four ${shapeOf(letter)}s, still to come` : undefined,
    };
  });
  const ending =
    planner.reserved.length > 0 ? [{ label: 'End', cells: cells(planner.reserved) }] : [];
  return {
    name: 'Rounds',
    note: 'one for each letter',
    rows: [...rounds, ...ending],
  };
}
