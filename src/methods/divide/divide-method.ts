import { divideMachine } from '../../../machines/divide.ts';
import { area, boardName, type Square, squareName } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { counted, formatNumber } from '../../text/words.ts';
import { type Block, blockAt, blockCount, type Side, SIDES } from '../../solvers/divide/blocks.ts';
import { DIVIDE, type DividePosition } from '../../solvers/divide/divide.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import { detoursOf } from '../../solvers/classical/splicing.ts';
import { type Figure, type Ink, line, rings } from '../figure.ts';
import { mention, type Phrase, glue, series } from '../narration.ts';
import type { Sheet, SheetRow } from '../sheet.ts';
import { classicalMethod } from '../classical/classical-method.ts';
import { IMPOSSIBLE_GUARD, narrateImpossible, tourEnding } from '../classical/common-words.ts';
import type { TonedPhrase } from '../classical/classical-definition.ts';

export const divideMethod = classicalMethod<DividePosition>({
  title: 'Divide',
  lesson: 'divide-and-conquer',
  traits: {
    family: 'Divide and conquer',
    form: 'Iterative splices; a recursive search of the core',
    guarantee: 'Finds a tour whenever one exists',
    growth: 'N²',
  },
  machine: divideMachine,
  rules: DIVIDE,
  states: {
    ready: ['ready', 0, 0],
    cut: ['cut', 1, 0],
    tourCore: ['tour core', 2, 0],
    solved: ['solved', 3, 0],
    impossible: ['impossible', 0, 1.5],
    findHinge: ['find hinge', 1.7, 1.5],
    splice: ['splice', 3, 1.5],
  },
  guards: { impossible: IMPOSSIBLE_GUARD, blocksLeft: ['a block is left', 'no block is left'] },
  moveStates: ['tourCore', 'splice'],
  deadEndStates: [],
  pseudoCode,
  narrate,
  question,
  figure,
  sheet,
  cost: ({ spliced }) => [counted(spliced, 'splice')],
});

function pseudoCode({ board, start, closed }: Problem): string {
  return `
start ← ${squareName(board, start)}  @ready
if a rule forbids a tour: refuse  @impossible
while the board is long: cut a strip  @cut
  from the end farther from the start
path ← a ${closed ? 'closed ' : ''}tour of the core, by search  @tourCore
  with a hinge on each side that was cut
for each block, outwards from the core:
  hinge ← the move at the corner by it  @findHinge
  replace hinge with a detour round it  @splice
return path  @solved`;
}

const SIDE_NAMES: Readonly<Record<Side, string>> = {
  up: 'above',
  down: 'below',
  left: 'to the left',
  right: 'to the right',
};

/** The block that this step deals with, and the detours that cover it. */
function workInHand({
  state,
  layout,
  tour,
  spliced,
}: DividePosition): { block: Block; detours: Square[][] } | null {
  if (state !== 'findHinge' && state !== 'splice') return null;
  const block = blockAt(layout, state === 'splice' ? spliced - 1 : spliced);
  return { block, detours: detoursOf(layout.board, tour, block) };
}

function narrate(position: DividePosition): TonedPhrase {
  const { state, problem, layout, tour, spliced, moves } = position;
  const blocks = blockCount(layout);
  const start = mention(problem.start);
  const work = workInHand(position);
  if (work) {
    const { block, detours } = work;
    const hinges = series(
      detours.map(
        (detour) => glue`${mention(detour[0], 'failed')}–${mention(lastOf(detour), 'failed')}`,
      ),
    );
    const two = detours.length > 1;
    return state === 'findHinge'
      ? [
          'candidate',
          glue`The next block, ${boardName(block)}, lies ${SIDE_NAMES[block.side]}. A corner has only two moves, so the path uses ${hinges} beside it: ${two ? 'those are the hinges' : 'that is the hinge'}.`,
        ]
      : [
          'chosen',
          glue`${hinges} ${two ? 'give way to two detours' : 'gives way to a detour'} through the block’s ${area(block)} squares. The path keeps its two ends, and now has ${moves + 1} squares.`,
        ];
  }
  if (state === 'impossible') return narrateImpossible(position);
  if (state === 'ready')
    return [
      'plain',
      glue`The knight stands on ${start}. Only a small piece of the board round it will be searched; the rest is added in ready-made blocks.`,
    ];
  if (state === 'cut') {
    return [
      'plain',
      blocks === 0
        ? glue`${boardName(problem.board)} is small enough to be its own core, so nothing is cut. Try a board of 12 or more a side.`
        : glue`Strips ${layout.width} wide come off the ends farther from ${start}. That leaves a core of ${boardName(layout.core)} round it, and ${counted(blocks, 'block')}.`,
    ];
  }
  if (state === 'tourCore') {
    const hinged = blocks === 0 ? '' : ' It passes through a corner on every side that was cut.';
    return [
      'chosen',
      glue`A short backtracking search tours the core’s ${counted(area(layout.core), 'square')}, from ${start} to ${mention(lastOf(tour.path), 'chosen')}.${hinged}`,
    ];
  }
  return [
    'chosen',
    glue`Every square is visited, after ${counted(spliced, 'splice')}. ${tourEnding(position, tour.path)}`,
  ];
}

function question({ state, layout, spliced }: DividePosition): Phrase | null {
  return (state === 'tourCore' || state === 'splice') && spliced < blockCount(layout)
    ? ['Which block can be joined next, and at which move of the path?']
    : null;
}

function figure(position: DividePosition): Figure {
  const { state, layout } = position;
  if (state === 'ready' || state === 'impossible') return {};
  const areas = Array.from({ length: blockCount(layout) }, (_, index) => ({
    rectangle: blockAt(layout, index),
    ink: 'plain' as Ink,
  }));
  const core = { rectangle: layout.core, ink: 'a' as const };
  const work = workInHand(position);
  if (!work) return { areas: [...areas, core], bare: blockCount(layout) > 0 };
  const done = state === 'splice';
  const hinges = work.detours.map((detour) => [detour[0], lastOf(detour)]);
  const joins = work.detours.flatMap((detour) => [detour.slice(0, 2), detour.slice(-2)]);
  return {
    bare: true,
    areas: [...areas, core, { rectangle: work.block, ink: done ? 'chosen' : 'candidate' }],
    lines: [
      ...(done ? work.detours.map((detour) => line(detour, 'chosen', 'thin')) : []),
      ...hinges.map((hinge) => line(hinge, 'failed', done ? 'dashed' : 'bold')),
      ...joins.map((join) => line(join, 'chosen', done ? 'bold' : 'dashed')),
    ],
    rings: rings(hinges.flat(), 'failed'),
  };
}

function sheet(position: DividePosition): Sheet {
  const { layout, spliced } = position;
  const strips = SIDES.filter((side) => layout.strips[side] > 0).map(
    (side) => `${layout.strips[side]} ${SIDE_NAMES[side]}`,
  );
  const detours = (workInHand(position)?.detours ?? []).map((detour): SheetRow => ({
    label: 'Detour',
    cells: detour.map((square, index) => {
      if (index === 0 || index === detour.length - 1) return { square, tone: 'failed' };
      return { square, tone: position.state === 'splice' ? 'plain' : 'ahead' };
    }),
  }));
  return {
    name: 'Blocks',
    note: 'a core, and detours from it',
    rows: [
      { label: 'Core', ink: 'a', text: boardName(layout.core) },
      {
        label: 'Strips',
        text: strips.length > 0 ? `${strips.join(', ')}; each ${layout.width} wide` : 'none',
      },
      {
        label: 'Spliced',
        text: `${formatNumber(spliced)} of ${counted(blockCount(layout), 'block')}`,
      },
      ...detours,
    ],
  };
}
