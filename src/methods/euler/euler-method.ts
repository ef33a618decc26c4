import { eulerMachine } from '../../../machines/euler.ts';
import { type Square, squareName } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { counted } from '../../text/words.ts';
import { EULER, type EulerPosition, isComplete, MOST_RESTARTS } from '../../solvers/euler/euler.ts';
import { isCircuit, lastOf } from '../../solvers/classical/knight-graph.ts';
import { type Figure, type FigureLine, line, rings } from '../figure.ts';
import { only } from '../listing.ts';
import type { Sheet, SheetCell } from '../sheet.ts';
import { classicalMethod } from '../classical/classical-method.ts';
import { IMPOSSIBLE_GUARD } from '../classical/common-words.ts';
import { eulerOptions, eulerQuestion, leftoverLetter, narrateEuler } from './euler-narration.ts';

export const eulerMethod = classicalMethod<EulerPosition>({
  title: 'Euler',
  lesson: 'euler',
  traits: {
    family: 'Repair',
    form: 'Iterative',
    guarantee: 'None: it may restart, and in the end give up',
    growth: 'Each try costs at most a fixed power of N',
  },
  machine: eulerMachine,
  rules: EULER,
  states: {
    impossible: ['impossible', 0, 0],
    ready: ['ready', 1, 0],
    halt: ['halt', 2, 0],
    solved: ['solved', 3, 0],
    walk: ['walk', 0, 1],
    attach: ['attach', 1.2, 1.25],
    reverse: ['reverse', 3, 1],
    restart: ['restart', 0, 2.2],
    choose: ['choose', 2, 2.2],
    reopen: ['reopen', 3, 3.2],
    gaveUp: ['gave up', 1, 3.2],
    stuck: ['stuck', 2, 3.2],
  },
  guards: {
    impossible: IMPOSSIBLE_GUARD,
    canWalk: ['a free square is in reach', 'no free square is in reach'],
    complete: ['the tour is complete', 'the tour is not complete'],
    choseSquare: ['a leftover square was chosen', 'no repair was found'],
    chosePivot: ['a pivot was chosen', ''],
    choseOpening: ['a new opening was chosen', ''],
    pathSupplied: ['a supplied path is never replaced', ''],
    outOfRestarts: ['no restart is left', ''],
  },
  moveStates: ['walk', 'reverse', 'reopen', 'attach', 'restart'],
  deadEndStates: ['halt'],
  pseudoCode,
  narrate: narrateEuler,
  question: eulerQuestion,
  figure,
  sheet,
  options: eulerOptions,
  cost: ({ reversals, restarts }) => [counted(reversals, 'reversal'), counted(restarts, 'restart')],
});

function pseudoCode({ board, start, closed, path }: Problem): string {
  const supplied = path.length > 1;
  return `
path ← ${supplied ? 'the supplied path' : `[${squareName(board, start)}]`}  @ready
if a rule forbids a tour: refuse  @impossible
repeat:
  while the end touches a free square:
    step to any of them  @walk
  letter the squares left over  @halt
  while path is not a ${closed ? 'closed ' : ''}tour:
    choose a repair, breadth-first  @choose
    pivot: reverse the part beyond it  @reverse
    circuit: cut it somewhere else  @reopen
    letter: attach it, and walk on  @attach
    ${only(supplied, 'none: report it unrepaired  @stuck')}
    ${only(!supplied, `none, ${MOST_RESTARTS} restarts made: give up  @gaveUp`)}
    ${only(!supplied, 'none: begin a new walk  @restart')}
  return path  @solved`;
}

/** The squares whose order the chosen pivot reverses, before the reversal or after it. */
function reversedPart({ state, path, choice }: EulerPosition): readonly Square[] {
  if (!choice || (state !== 'choose' && state !== 'reverse')) return [];
  const { kind, square } = choice.taken;
  if (kind === 'head') return path.slice(0, path.indexOf(square));
  return kind === 'tail' ? path.slice(path.indexOf(square) + 1) : [];
}

function figure(position: EulerPosition): Figure {
  const { state, graph, path, choice, leftovers } = position;
  const end = lastOf(path);
  const letters = leftovers
    .filter((square) => !path.includes(square))
    .map((square) => ({ square, text: leftoverLetter(position, square), ink: 'b' as const }));
  const lines: FigureLine[] = [];
  if (state === 'halt' && !isComplete(position)) return { letters, rings: rings([end], 'failed') };
  if (!choice || !['choose', 'reverse', 'reopen', 'attach'].includes(state)) return { letters };

  const { kind, square } = choice.taken;
  const part = reversedPart(position);
  const offered =
    state === 'choose'
      ? choice.options
          .filter((option) => option.kind === 'tail' || option.kind === 'step')
          .map((option) => option.square)
      : [];
  lines.push(...offered.map((pivot) => line([end, pivot], 'candidate', 'dashed')));
  if (isCircuit(graph, path) && path.length < graph.length)
    lines.push(line([end, path[0]], 'plain', 'dashed'));
  if (part.length > 0) {
    // The pivot lets go of the near end of the part and takes hold of its far end.
    const [near, far] = kind === 'head' ? [lastOf(part), part[0]] : [part[0], lastOf(part)];
    const [lost, gained] = state === 'choose' ? [near, far] : [far, near];
    lines.push(
      line(part, 'a', 'faint'),
      line([square, lost], 'failed', 'dashed'),
      line([square, gained], 'chosen'),
    );
  } else if (kind === 'step') {
    lines.push(line([state === 'attach' ? path[path.length - 2] : end, square], 'chosen'));
  }
  return {
    letters,
    lines,
    rings: [
      ...rings(offered, 'candidate'),
      // The square that becomes, or has just become, an end of the path.
      ...rings((kind === 'tail') === (state === 'choose') ? part.slice(0, 1) : part.slice(-1), 'a'),
      ...rings([square], kind === 'stop' ? 'failed' : 'chosen'),
    ],
  };
}

function sheet(position: EulerPosition): Sheet {
  const { problem, path, leftovers, choice } = position;
  const part = new Set(reversedPart(position));
  const pivot = part.size > 0 ? choice?.taken.square : null;
  const cells = path.map((square): SheetCell => {
    if (square === pivot) return { square, tone: 'chosen' };
    return { square, tone: part.has(square) ? 'a' : 'plain' };
  });
  const missed = leftovers
    .filter((square) => !path.includes(square))
    .map((square): SheetCell => ({
      square,
      text: `${leftoverLetter(position, square)}=${squareName(problem.board, square)}`,
      tone: 'b',
    }));
  return {
    name: 'Path',
    note: part.size > 0 ? 'the pivot, and the part that turns round' : 'in the order of visiting',
    rows: [
      ...(missed.length > 0 ? [{ label: 'Left over', cells: missed }] : []),
      { label: counted(path.length, 'square'), cells },
    ],
  };
}
