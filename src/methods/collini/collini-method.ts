import { colliniMachine } from '../../../machines/collini.ts';
import { type Square, squareName } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { counted } from '../../text/words.ts';
import {
  CIRCUITS,
  COLLINI,
  COLLINI_LETTERS as LETTERS,
  type ColliniPosition,
  MOON_ORDERS,
  nextLetter,
} from '../../solvers/collini/collini.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import { isCorner } from '../../solvers/classical/lettering.ts';
import { takenIn } from '../../solvers/classical/rules.ts';
import { type Figure, line, polygon, rings } from '../figure.ts';
import { mention, type Phrase, glue } from '../narration.ts';
import type { Sheet } from '../sheet.ts';
import { classicalMethod } from '../classical/classical-method.ts';
import { ifForced, tourEnding } from '../classical/common-words.ts';
import {
  boardLetters,
  crossingMarks,
  crossingOptions,
  crossingQuestion,
  inkOf,
  toldNoCrossing,
  withLetter,
} from '../classical/lettered-board.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

export const colliniMethod = classicalMethod<ColliniPosition>({
  title: 'Munk–Collini',
  lesson: 'munk-collini',
  traits: {
    family: 'Partition',
    form: 'Iterative',
    guarantee: 'A tour from every start',
    growth: 'One size only',
  },
  machine: colliniMachine,
  rules: COLLINI,
  states: {
    ready: ['ready', 0, 0],
    label: ['label', 0, 1],
    chooseDirection: ['direction', 1, 1],
    runCircuit: ['run circuit', 2, 1],
    solved: ['solved', 3, 0],
    stuck: ['stuck', 3, 2],
    chooseLetter: ['next letter', 2, 2],
    cross: ['cross', 1, 2],
  },
  guards: {
    complete: ['every square is visited', 'the end touches no unused letter'],
    canCross: ['the end touches an unused letter', ''],
  },
  moveStates: ['runCircuit', 'cross'],
  deadEndStates: ['stuck'],
  pseudoCode,
  narrate,
  question,
  figure,
  sheet,
  options,
  cost: (position) => [counted(usedLetters(position).length - 1, 'crossing')],
});

function pseudoCode({ board, start, rule }: Problem): string {
  const course = rule === 'course';
  return `
path ← [${squareName(board, start)}]  @ready
letter the frame a–d, the centre A–D  @label
repeat:
  take a direction whose last square  @chooseDirection
    ${course ? 'is not a corner' : 'touches the next letter in the cycle'}
  go round the knight’s circuit  @runCircuit
  if the board is full: return path  @solved
  if no unused letter is in reach: fail  @stuck
  pick a square of ${course ? 'any unused' : 'the next'} letter  @chooseLetter
  move there  @cross`;
}

function usedLetters({ path }: ColliniPosition): string[] {
  return [...new Set(path.map((square) => LETTERS[square]))];
}

const spaced = (order: string): string => Array.from(order).join(' ');
const ringOf = (square: Square): string => (LETTERS[square] >= 'a' ? 'frame' : 'centre');

function narrate(position: ColliniPosition): TonedPhrase {
  const { problem, path, choice, order } = position;
  const end = lastOf(path);
  const letter = LETTERS[end];
  const course = problem.rule === 'course';
  switch (position.state) {
    case 'ready':
      return [
        'plain',
        glue`The knight stands on ${mention(end)}. The board is split into a centre of 16 squares and a frame of 48 round it.`,
      ];
    case 'label':
      return [
        'plain',
        glue`Each small letter is a circuit of 12 in the frame, and each capital one of 4 in the centre. ${course ? 'The course rule takes them in any order.' : `They will be taken in the cycle ${spaced(order)}, from ${letter}.`}`,
      ];
    case 'chooseDirection':
      return ['candidate', explainDirection(position)];
    case 'runCircuit': {
      const { squares } = takenIn(choice);
      return [
        'chosen',
        glue`The knight goes round all ${squares.length} squares of ${letter}, from ${mention(squares[0])} to ${mention(end, 'chosen')}. That is circuit ${usedLetters(position).length} of 8.`,
      ];
    }
    case 'chooseLetter': {
      const { square, sound } = takenIn(choice);
      let why = sound
        ? 'which is next in the cycle'
        : `out of turn, for the cycle asks for ${nextLetter(position)}`;
      if (course) why = 'for any unused letter will do';
      return [
        'candidate',
        glue`${ifForced(position)}${mention(end)} touches ${counted(choice?.options.length ?? 0, 'unvisited square')}. The knight takes ${withLetter(LETTERS, square)}, ${why}.`,
      ];
    }
    case 'cross': {
      const from = path[path.length - 2];
      const way =
        ringOf(from) === ringOf(end)
          ? `within the ${ringOf(end)}`
          : `from the ${ringOf(from)} to the ${ringOf(end)}`;
      return [
        'chosen',
        glue`The knight crosses ${way}, from ${mention(from)} to ${withLetter(LETTERS, end)}.`,
      ];
    }
    case 'solved':
      return [
        'chosen',
        glue`All eight circuits are run, in the order ${usedLetters(position).join(' ')}. ${tourEnding(position, path)}`,
      ];
    case 'stuck':
      return toldNoCrossing(position);
  }
}

function explainDirection(position: ColliniPosition): Phrase {
  const { problem, choice } = position;
  const taken = takenIn(choice);
  const other = choice?.options.find((route) => route !== taken) ?? taken;
  const wanted = nextLetter(position);
  const way = glue`${ifForced(position)}${choice?.forced ? 'going' : 'Going'} by ${mention(taken.square, 'chosen')}, circuit ${LETTERS[taken.square]} ends on ${mention(lastOf(taken.squares), 'chosen')}`;
  const otherWay = glue`The other way ends on ${mention(lastOf(other.squares), other.sound ? 'candidate' : 'failed')}`;
  if (wanted === null) return glue`${way}. It is the last circuit, so either direction will do.`;
  if (problem.rule === 'course') {
    const [ours, theirs] = [taken, other].map(({ sound }) => (sound ? 'no corner' : 'a corner'));
    return glue`${way}, ${ours}. ${otherWay}, ${theirs}. The course rule looks no further than that.`;
  }
  const verdict = other.sound ? 'does' : 'does not';
  return glue`${way}, which ${taken.sound ? 'touches' : 'does not touch'} the next letter, ${wanted}. ${otherWay}, which ${verdict}${other.sound === taken.sound ? (other.sound ? ' too' : ' either') : ''}.`;
}

function question(position: ColliniPosition): Phrase | null {
  const { state, path } = position;
  if (state === 'runCircuit') return crossingQuestion(position);
  if (state !== 'label' && state !== 'cross') return null;
  const end = lastOf(path);
  return glue`Which way should the knight go round circuit ${LETTERS[end]} from ${mention(end)}?`;
}

function options(position: ColliniPosition): OptionWords[] {
  const { state, problem, choice } = position;
  const course = problem.rule === 'course';
  if (state === 'label')
    return Object.values(MOON_ORDERS).map((order) => ({
      label: [`Cycle ${spaced(order)}`],
      remark: '',
    }));
  if (state === 'chooseLetter')
    return crossingOptions(position, LETTERS, (sound) =>
      sound && !course ? 'next in the cycle' : '',
    );
  const wanted = nextLetter(position);
  return (choice?.options ?? []).map(({ square, squares, sound }) => {
    const reach = wanted === null ? '' : `${sound ? 'touches' : 'misses'} ${wanted}`;
    const corner = isCorner(lastOf(squares)) ? 'a corner' : '';
    return {
      label: glue`By ${mention(square)}, ending on ${mention(lastOf(squares))}`,
      remark: course ? corner : reach,
    };
  });
}

export const CENTRE = [{ rectangle: { col: 2, row: 2, cols: 4, rows: 4 }, ink: 'plain' as const }];

function figure(position: ColliniPosition): Figure {
  const { state, path, choice } = position;
  const areas = CENTRE;
  if (state === 'ready') return { areas };
  const base = { areas, letters: boardLetters(LETTERS) };
  const letter = LETTERS[lastOf(path)];
  if (state === 'label') {
    return {
      ...base,
      lines: Array.from(CIRCUITS, ([name, circuit]) =>
        polygon(circuit, inkOf(name), name === letter ? 'thin' : 'faint'),
      ),
    };
  }
  if (state === 'runCircuit')
    return { ...base, lines: [line(takenIn(choice).squares, inkOf(letter))] };
  if (state !== 'chooseDirection') return { ...base, ...crossingMarks(position) };
  const { squares } = takenIn(choice);
  return {
    ...base,
    lines: [polygon(squares, inkOf(letter), 'thin'), line(squares.slice(0, 2), 'chosen')],
    rings: rings([lastOf(squares)], 'chosen'),
  };
}

function sheet(position: ColliniPosition): Sheet {
  const { path, order, problem } = position;
  const here = LETTERS[lastOf(path)];
  const turn = order.indexOf(here);
  const rest =
    problem.rule === 'course'
      ? CIRCUITS.keys()
      : Array.from(order.slice(turn) + order.slice(0, turn));
  return {
    name: 'Circuits',
    note: 'in the order of running',
    rows: Array.from(new Set([...usedLetters(position), ...rest]), (letter) => {
      const squares = new Set([
        ...path.filter((square) => LETTERS[square] === letter),
        ...(CIRCUITS.get(letter) ?? []),
      ]);
      return {
        label: letter,
        ink: inkOf(letter),
        current: letter === here,
        cells: Array.from(squares, (square) => ({
          square,
          tone: path.includes(square) ? inkOf(letter) : 'ahead',
        })),
      };
    }),
  };
}
