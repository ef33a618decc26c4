import {
  allSquares,
  area,
  type Board,
  boardName,
  colOf,
  rowOf,
  type Square,
} from '../core/board.ts';
import { type Obstacle, obstacleTo, type Goal } from '../core/existence.ts';
import { neighbours } from '../core/moves.ts';
import { formatNumber } from '../text/words.ts';
import { isDark } from '../formats/geometry.ts';
import { type Figure, type FigureLine, line, rings } from './figure.ts';

/** Why a problem has no tour, as something to look at. */
export interface ObstaclePicture {
  /** The problem's board, or a smaller one that fails for the same reason. */
  readonly board: Board;
  readonly figure: Figure;
  /** Rows of the first few visits, each showing what kind of square it is forced to be. */
  readonly sequences: readonly Sequence[];
  readonly argument: readonly string[];
}

export interface Sequence {
  readonly label: string;
  readonly visits: readonly ('dark' | 'light' | 'outer' | 'inner')[];
}

const LONGEST_SIDE = 12;
const VISITS_SHOWN = 8;

/** Null if the problem has a tour. */
export function obstaclePicture(goal: Goal): ObstaclePicture | null {
  const obstacle = obstacleTo(goal);
  if (obstacle === null) return null;
  const small = shrunk(goal);
  const { figure, sequences = [], argument } = draw(obstacle, small, goal);
  const ends = rings([...new Set([small.start, small.end ?? small.start])], 'failed');
  const scale =
    area(small.board) < area(goal.board)
      ? [`The picture shows ${boardName(small.board)}, which fails in the same way.`]
      : [];
  return {
    board: small.board,
    figure: { ...figure, rings: [...(figure.rings ?? []), ...ends] },
    sequences,
    argument: [...argument, ...scale],
  };
}

/** Cuts lines off in pairs, which keeps every colour and parity as it was. */
function fit(value: number, most: number): number {
  return value <= most ? value : most - ((value - most) % 2);
}

function shrunk(goal: Goal): Goal {
  const board = {
    cols: fit(goal.board.cols, LONGEST_SIDE),
    rows: fit(goal.board.rows, LONGEST_SIDE),
  };
  const row = fit(rowOf(goal.board, goal.start), board.rows - 1);
  return {
    ...goal,
    board,
    start: row * board.cols + fit(colOf(goal.board, goal.start), board.cols - 1),
  };
}

type Drawing = Pick<ObstaclePicture, 'figure' | 'argument'> & { sequences?: Sequence[] };

function draw(obstacle: Obstacle, small: Goal, goal: Goal): Drawing {
  switch (obstacle) {
    case 'minorityColour':
    case 'closedOddArea':
    case 'endColour':
      return colourCount(obstacle, small, area(goal.board));
    case 'innerOfFour':
    case 'closedFourLines':
      return fourLines(small);
    case 'endOutOfReach':
      return {
        figure: {
          lines: movesFrom(small.board, [small.start]),
          rings: rings(neighbours(small.board, small.start), 'candidate'),
        },
        argument: [
          'A closed tour must end on one of the squares that the start touches, and the end asked for is not among them.',
        ],
      };
    default:
      return everyMove(small);
  }
}

function alternating(
  label: string,
  first: Sequence['visits'][number],
  second: Sequence['visits'][number],
): Sequence {
  return {
    label,
    visits: Array.from({ length: VISITS_SHOWN }, (_, index) => (index % 2 === 0 ? first : second)),
  };
}

function coloursFrom({ board, start }: Goal): ['dark', 'light'] | ['light', 'dark'] {
  return isDark(board, start) ? ['dark', 'light'] : ['light', 'dark'];
}

function colourCount(obstacle: Obstacle, goal: Goal, squares: number): Drawing {
  const { board } = goal;
  const [own, other] = coloursFrom(goal);
  const counts = { dark: 0, light: 0 };
  const letters = allSquares(board).map((square) => {
    const dark = isDark(board, square);
    return {
      square,
      text: String(++counts[dark ? 'dark' : 'light']),
      ink: dark ? ('a' as const) : ('b' as const),
    };
  });
  const [most, fewest, all] = [Math.ceil(squares / 2), Math.floor(squares / 2), squares].map(
    formatNumber,
  );
  let conclusion = `So ${all} visits need ${most} ${own} squares. There are only ${fewest}.`;
  if (obstacle === 'closedOddArea')
    conclusion = `So visit ${all} is ${own}, like visit 1, and no move leads from it back to the start.`;
  if (obstacle === 'endColour')
    conclusion = `So visit ${all} is ${other}. The end asked for is ${own}.`;
  return {
    figure: { letters },
    sequences: [alternating('Colour', own, other)],
    argument: [
      `Count the colours: ${most} dark squares and ${fewest} light.`,
      `Every move changes colour. The ringed start is ${own}, so every odd visit is ${own} and every even one ${other}.`,
      conclusion,
    ],
  };
}

function fourLines(goal: Goal): Drawing {
  const { board, closed } = goal;
  const lying = board.rows === 4;
  const lines = lying ? 'ranks' : 'files';
  const isOuter = (square: Square): boolean =>
    (lying ? rowOf(board, square) : colOf(board, square)) % 3 === 0;
  const outer = allSquares(board).filter(isOuter);
  const [own, other] = coloursFrom(goal);
  const startsOuter = isOuter(goal.start);
  return {
    figure: {
      areas: [0, 3].map((at) => ({
        ink: 'a',
        rectangle: lying
          ? { ...board, col: 0, row: at, rows: 1 }
          : { ...board, col: at, row: 0, cols: 1 },
      })),
      lines: movesFrom(board, outer),
    },
    sequences: [
      startsOuter ? alternating('Line', 'outer', 'inner') : alternating('Line', 'inner', 'outer'),
      alternating('Colour', own, other),
    ],
    argument: [
      `Every move from the two tinted outer ${lines} lands on an inner one, so two outer squares never come in a row.`,
      `Half of all squares are outer. To fit them in, ${closed ? 'a circuit' : 'a tour from the ringed inner square'} must take one at every second visit.`,
      `Colours alternate too, so all the outer squares would be ${startsOuter ? own : other}. Half of them are not.`,
    ],
  };
}

function movesFrom(board: Board, squares: readonly Square[]): FigureLine[] {
  const isDrawnFromOtherEnd = (from: Square, to: Square): boolean =>
    to < from && squares.includes(to);
  return squares.flatMap((from) =>
    neighbours(board, from)
      .filter((to) => !isDrawnFromOtherEnd(from, to))
      .map((to) => line([from, to], 'plain', 'faint')),
  );
}

function everyMove({ board, start }: Goal): Drawing {
  const reached = new Set([start]);
  for (const square of reached) for (const next of neighbours(board, square)) reached.add(next);
  const missed = allSquares(board).filter((square) => !reached.has(square));
  let argument =
    'The lines are all the moves there are. No short argument rules a tour out, but a search of every path along them finds none.';
  if (missed.length > 0)
    argument =
      'The lines are all the moves that the knight can ever make from the ringed start. None reaches a square marked ×.';
  if (area(board) === 1)
    argument = 'A closed tour ends with a move back to its start, and this board has no move.';
  return {
    figure: {
      lines: movesFrom(board, [...reached]),
      letters: missed.map((square) => ({ square, text: '×', ink: 'failed' })),
    },
    argument: [argument],
  };
}
