import { parseBoard, parseChoice } from '../../../core/fields.ts';
import { LAYOUTS, type ReadOptions } from './reading/reading.ts';

/** How to read a text, as the command line, an address or a program states it. */
export interface CheckOptions {
  /** Columns × rows, such as `6x5`. */
  readonly board?: string | number;
  /** `matrix`, `flattened`, `squares`, `pairs` or `indices`. */
  readonly layout?: string;
  /** 0 or 1: a matrix's first visit number, or a list's least coordinate or index. */
  readonly numberedFrom?: string | number;
}

/** Throws an InputError. */
export function parseCheckOptions({ board, layout, numberedFrom }: CheckOptions): ReadOptions {
  return {
    ...(board !== undefined && { board: parseBoard(board, Infinity) }),
    ...(layout !== undefined && { layout: parseChoice('layout', layout, LAYOUTS) }),
    ...(numberedFrom !== undefined && {
      numberedFrom: parseChoice('numbered-from', numberedFrom, ['0', '1']) === '0' ? 0 : 1,
    }),
  };
}

/** The options by the names of their flags and address fields. */
export function printCheckOptions({
  board,
  layout,
  numberedFrom,
}: ReadOptions): Record<string, string> {
  return {
    ...(board && { board: `${board.cols}x${board.rows}` }),
    ...(layout && { layout }),
    ...(numberedFrom !== undefined && { 'numbered-from': String(numberedFrom) }),
  };
}
