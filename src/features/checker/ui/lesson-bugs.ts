import type { CauseId } from '../model/causes/cause.ts';

/** The bug in the lesson “Find the bug” that shows each cause, or else comes nearest to it. */
export const LESSON_BUGS: Readonly<Record<CauseId, { name: string; isSame: boolean } | null>> = {
  wrap: { name: 'wrap', isSame: true },
  'off-board': { name: 'edge', isSame: false },
  'move-table': { name: 'table', isSame: false },
  'not-cleared': { name: 'undo', isSame: true },
  'start-reentered': { name: 'zero', isSame: true },
  'not-marked': { name: 'zero', isSame: false },
  'edge-test': { name: 'edge', isSame: true },
  'one-left': { name: 'last', isSame: true },
  'missing-direction': { name: 'table', isSame: true },
  'stale-ratings': { name: 'stale', isSame: true },
  'not-minimum': { name: 'stale', isSame: false },
  'impossible-start': { name: 'colour', isSame: true },
  'dead-end': { name: 'verdict', isSame: true },
  'stopped-early': { name: 'last', isSame: false },
  slow: { name: 'slow', isSame: true },
  'no-tour-claimed': { name: 'verdict', isSame: true },
  'stack-overflow': { name: 'deep', isSame: true },
  'source-code': null,
};
