import { type Board, squareName } from '../core/board.ts';
import { parseChoice, parseSquare, parseWhole } from '../core/fields.ts';
import type { Breakpoint } from '../core/run.ts';

export interface ListedBreakpoint {
  readonly breakpoint: Breakpoint;
  readonly enabled: boolean;
}

/** The states and lines of code that a method's breakpoints may name. */
export interface BreakpointTargets {
  readonly board: Board;
  readonly states: readonly string[];
  readonly lines: readonly string[];
}

const KINDS = ['state', 'line', 'entered', 'undone', 'depth', 'tie'] as const;
const FIELD = 'break';

/** `entered:c5`, `depth:12`, `tie`. Equal breakpoints have equal text. */
export function printBreakpoint(breakpoint: Breakpoint, board: Board): string {
  switch (breakpoint.kind) {
    case 'state':
      return `state:${breakpoint.state}`;
    case 'line':
      return `line:${breakpoint.line}`;
    case 'entered':
    case 'undone':
      return `${breakpoint.kind}:${squareName(board, breakpoint.square)}`;
    case 'depth':
      return `depth:${breakpoint.depth}`;
    case 'tie':
      return 'tie';
  }
}

export function parseBreakpoint(text: string, targets: BreakpointTargets): Breakpoint {
  const [name, target = ''] = text.split(':');
  const kind = parseChoice(FIELD, name, KINDS);
  switch (kind) {
    case 'state':
      return { kind, state: parseChoice(FIELD, target, targets.states) };
    case 'line':
      return { kind, line: parseChoice(FIELD, target, targets.lines) };
    case 'entered':
    case 'undone':
      return { kind, square: parseSquare(FIELD, target, targets.board) };
    case 'depth':
      return { kind, depth: parseWhole(FIELD, target, 1, targets.board.cols * targets.board.rows) };
    case 'tie':
      return { kind };
  }
}

/** Joined by commas, with a minus before each that is switched off. */
export function printBreakpoints(list: readonly ListedBreakpoint[], board: Board): string {
  return list
    .map(({ breakpoint, enabled }) => (enabled ? '' : '-') + printBreakpoint(breakpoint, board))
    .join(',');
}

export function parseBreakpoints(text: string, targets: BreakpointTargets): ListedBreakpoint[] {
  const items = text.split(',').filter((item) => item !== '');
  const list = items.map((item) => ({
    breakpoint: parseBreakpoint(item.replace(/^-/, ''), targets),
    enabled: !item.startsWith('-'),
  }));
  const byText = new Map(
    list.map((item) => [printBreakpoint(item.breakpoint, targets.board), item]),
  );
  return [...byText.values()];
}
