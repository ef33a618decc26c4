import type { ComponentProps } from 'react';
import type { Entry, Slip } from '../model/scorecard.ts';
import type { Task } from '../model/task.ts';
import { pathScene } from '../../../methods/path-scene.ts';
import type { SceneCandidate } from '../../../methods/scene.ts';
import { positionAfter } from '../../../solvers/search/hand-position.ts';
import type { BoardView } from '../../../ui/board/board-view.tsx';
import { SlipMarks } from './slip-marks.tsx';

type BoardProps = Pick<ComponentProps<typeof BoardView>, 'scene' | 'showRatings' | 'children'>;

/** The position in which a slip was made, now with its true ratings. */
export function reviewBoard({ problem }: Task, entry: Entry, slip: Slip): BoardProps {
  const { matrix, candidates: found } = positionAfter(problem, entry.path);
  const candidates = found.map((candidate): SceneCandidate => {
    const status = entry.failed?.includes(candidate.square) ? 'tried' : 'waiting';
    return { ...candidate, status, tied: false, remark: '' };
  });
  return {
    scene: { ...pathScene(problem.board, entry.path, matrix), candidates },
    showRatings: true,
    children: <SlipMarks board={problem.board} stage={entry.stage} slip={slip} />,
  };
}
