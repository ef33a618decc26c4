import type { Square } from '../core/board.ts';
import type { Ink } from './figure.ts';
import type { Phrase } from './narration.ts';

/** A classical method's working, as one would set it out on paper beside the board. */
export interface Sheet {
  readonly name: string;
  readonly note: string;
  readonly rows: readonly SheetRow[];
}

export interface SheetRow {
  readonly label: string;
  readonly ink?: Ink;
  readonly current?: boolean;
  readonly cells?: readonly SheetCell[];
  readonly text?: string;
}

export interface SheetCell {
  readonly square: Square;
  /** By default, the square's name. */
  readonly text?: string;
  /** `ahead` is not on the path yet. */
  readonly tone?: Ink | 'ahead';
}

/** One option of the choice that is being made. */
export interface OptionRow {
  /** Its name in `force`. */
  readonly id: string;
  readonly square: Square;
  readonly label: Phrase;
  readonly remark: string;
  readonly taken: boolean;
}
