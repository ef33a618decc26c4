import { vandermondeMachine } from '../../../machines/vandermonde.ts';
import { area, type Square, squareName } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { counted, formatNumber } from '../../text/words.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import {
  imageOf,
  IMAGES,
  MOST_RETREATS,
  takenExchange,
  VANDERMONDE,
  type VandermondePosition,
} from '../../solvers/vandermonde/vandermonde.ts';
import { type Figure, type Ink, line, polygon, rings } from '../figure.ts';
import type { Sheet, SheetCell } from '../sheet.ts';
import { classicalMethod } from '../classical/classical-method.ts';
import {
  fraction,
  narrateVandermonde,
  vandermondeOptions,
  vandermondeQuestion,
} from './vandermonde-narration.ts';

export const vandermondeMethod = classicalMethod<VandermondePosition>({
  title: 'Vandermonde',
  lesson: 'vandermonde',
  traits: {
    family: 'Symmetry',
    form: 'Iterative, with retreats',
    guarantee: 'A closed tour from every start',
    growth: 'Searches only N²/4 squares',
  },
  machine: vandermondeMachine,
  rules: VANDERMONDE,
  states: {
    ready: ['ready', 0, 0],
    extend: ['extend', 1.2, 0],
    reflect: ['reflect', 3, 0.6],
    gaveUp: ['gave up', 0, 1.2],
    retreat: ['retreat', 1.2, 1.2],
    link: ['link', 3, 1.8],
    solved: ['solved', 0, 3],
    splice: ['splice', 1.2, 3],
    findExchange: ['exchange', 2.4, 3],
  },
  guards: {
    canLink: ['the chain is whole and can link', 'the chain can neither link nor grow'],
    canExtend: ['a candidate is untried', ''],
    outOfRetreats: ['no retreat is left', 'no candidate is left'],
    foundExchange: ['there is an exchange', 'there is no exchange'],
    oneCircuit: ['one circuit is left', 'several circuits are left'],
  },
  moveStates: ['extend', 'retreat', 'link', 'splice'],
  deadEndStates: ['retreat'],
  pseudoCode,
  narrate: narrateVandermonde,
  question: vandermondeQuestion,
  figure,
  sheet,
  options: vandermondeOptions,
  cost: ({ backtracks }) => [counted(backtracks, 'retreat')],
});

function pseudoCode({ board, start }: Problem): string {
  return `
chain ← [${squareName(board, start)}]  @ready
while chain is short of ${area(board) / 4}, or cannot link:
  if a candidate is untried:
    add the one with fewest ways on  @extend
  else take back the last square  @retreat
  after ${formatNumber(MOST_RETREATS)} retreats: give up  @gaveUp
draw the chain’s three images  @reflect
follow each by the one its end touches  @link
while there are several circuits:
  find moves a–b and c–d in two of them  @findExchange
    where a touches c, and b touches d
  if there are none: retreat
  replace them with a–c and b–d  @splice
return the circuit  @solved`;
}

const INKS: readonly Ink[] = ['plain', 'b', 'a', 'c'];

function images({ problem, chain }: VandermondePosition): Square[][] {
  return IMAGES.map((image) => chain.map((square) => imageOf(problem.board, square, image)));
}

function figure(position: VandermondePosition): Figure {
  const { state, chain, circuits, failed, choice } = position;
  if (state === 'solved') return {};
  if (circuits.length === 0) {
    const pieces = images(position);
    const letters = pieces.slice(1).flatMap((piece, index) =>
      piece.map((square, place) => ({
        square,
        text: state === 'reflect' ? String(place + 1) : '•',
        ink: INKS[index + 1],
      })),
    );
    const lines = pieces
      .slice(1)
      .map((piece, index) => line(piece, INKS[index + 1], state === 'reflect' ? 'thin' : 'faint'));
    if (state !== 'retreat') return { letters, lines };
    const undone = lastOf(lastOf(failed));
    return {
      letters,
      lines: [...lines, line([lastOf(chain), undone], 'failed', 'dashed')],
      rings: rings([undone], 'failed'),
    };
  }

  const lines = circuits.map((circuit, index) =>
    polygon(circuit, INKS[index], state === 'link' ? 'thin' : 'faint'),
  );
  const letters = circuits
    .slice(1)
    .flatMap((circuit, index) =>
      circuit.map((square) => ({ square, text: '•', ink: INKS[index + 1] })),
    );
  if (state === 'link' && choice) {
    const joints = [lastOf(chain), choice.taken.square];
    return {
      letters,
      bare: true,
      lines: [...lines, line(joints, 'chosen')],
      rings: rings(joints, 'chosen'),
    };
  }
  const exchange = takenExchange(position);
  if (!exchange) return { letters, lines };
  const { square, rejoin, detour } = exchange;
  const [out, back] = [detour[0], lastOf(detour)];
  const [going, coming] =
    state === 'splice' ? (['dashed', 'bold'] as const) : (['bold', 'dashed'] as const);
  lines.push(line([square, rejoin], 'failed', going), line([out, back], 'failed', going));
  lines.push(line([square, out], 'chosen', coming), line([rejoin, back], 'chosen', coming));
  return {
    letters,
    lines,
    bare: true,
    rings: rings([square, rejoin, out, back], state === 'splice' ? 'chosen' : 'candidate'),
  };
}

function sheet(position: VandermondePosition): Sheet {
  const { problem, circuits, state } = position;
  const exchange = state === 'solved' ? null : takenExchange(position);
  const joints = exchange
    ? [exchange.square, exchange.rejoin, exchange.detour[0], lastOf(exchange.detour)]
    : [];
  const cells = (squares: readonly Square[], ink: Ink): SheetCell[] =>
    squares.map((square) => ({
      square,
      text: fraction(problem.board, square),
      tone: joints.includes(square) ? 'chosen' : ink,
    }));
  const mirror = problem.board.cols + 1;
  const formulas = ['x/y', `(${mirror}−x)/y`, `x/(${mirror}−y)`, `(${mirror}−x)/(${mirror}−y)`];
  const linked = circuits.length > 0;
  return {
    name: 'Fractions',
    note: linked ? 'file over rank' : 'the chain and its images',
    rows: (linked ? circuits : images(position)).map((piece, index) => ({
      label: linked ? `Circuit ${index + 1}` : formulas[index],
      ink: INKS[index],
      cells: cells(piece, INKS[index]),
    })),
  };
}
