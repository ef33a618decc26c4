import type { Board, Square } from '../../core/board.ts';
import { MOVE_CODES } from '../../core/moves.ts';
import { pathScene } from '../../methods/path-scene.ts';
import type { Scene } from '../../methods/scene.ts';
import { listCandidates } from '../../solvers/search/candidates.ts';

/** The knight on its start with its candidates, so that the preview has numbers to judge a look by. */
export function previewScene(board: Board, start: Square): Scene {
  const scene = pathScene(board, [start]);
  const candidates = listCandidates(scene.matrix, start, MOVE_CODES).map((candidate) => {
    return { ...candidate, status: 'waiting', tied: false, remark: '' } as const;
  });
  return { ...scene, candidates };
}
