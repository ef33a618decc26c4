import type { Problem } from '../../../core/problem.ts';
import type { PanelId } from '../../../methods/method.ts';
import type { Stride } from '../../../timeline/pace.ts';

export interface Bookmark {
  readonly problem: Problem;
  readonly step: number;
  readonly caption: string;
  readonly stride: Stride;
  readonly ask: boolean;
  /** Its own choice of panels, if it has one. */
  readonly show: readonly PanelId[] | null;
}

/** What an address holds for a projector or a course page. */
export interface Presentation {
  readonly layout: 'debugger' | 'present' | 'embed';
  /** The panels beside the board, or null for the method's usual ones. */
  readonly show: readonly PanelId[] | null;
  readonly bookmarks: readonly Bookmark[];
  /** The index of the bookmark that was last reached. */
  readonly mark: number;
  /** These two overrule that bookmark, unless they are null. */
  readonly stride: Stride | null;
  readonly ask: boolean | null;
  /** The last step that the class has been shown. */
  readonly shown: number | null;
}
