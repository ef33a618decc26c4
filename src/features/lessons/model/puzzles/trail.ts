import * as v from 'valibot';
import { area } from '../../../../core/board.ts';
import { lastOf } from '../../../../solvers/classical/knight-graph.ts';
import type { Answer, PuzzlePosition } from './puzzle.ts';
import { firstStage, type PuzzleRequest } from './registry.ts';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What a reader has done in a puzzle, as it is stored. */
export const puzzleWorkSchema = v.object({
  seed: whole,
  /** How often they went back beyond the puzzle's first position. */
  rewound: whole,
  /** Those that led on. A wrong answer changes nothing. */
  answers: v.array(v.union([whole, v.string()])),
});
export type PuzzleWork = v.InferOutput<typeof puzzleWorkSchema>;

export interface Trail {
  readonly work: PuzzleWork;
  /** Every position reached, the present one last. */
  readonly stages: readonly PuzzlePosition[];
}

export function noWork(seed: number = 1): PuzzleWork {
  return { seed, rewound: 0, answers: [] };
}

export function withAnswer({ work, stages }: Trail, answer: Answer, next: PuzzlePosition): Trail {
  return { work: { ...work, answers: [...work.answers, answer] }, stages: [...stages, next] };
}

export function canGoBack({ stages }: Trail): boolean {
  return stages.length > 1 || stages[0].earlier !== undefined;
}

export function goneBack(trail: Trail): Trail {
  const { work, stages } = trail;
  if (stages.length > 1)
    return { work: { ...work, answers: work.answers.slice(0, -1) }, stages: stages.slice(0, -1) };
  const earlier = stages[0].earlier?.();
  return earlier ? { work: { ...work, rewound: work.rewound + 1 }, stages: [earlier] } : trail;
}

/** Replays stored work. If the lesson has changed since, it stops at the first answer that does not fit. */
export function replayed(request: PuzzleRequest, { seed, rewound, answers }: PuzzleWork): Trail {
  let trail: Trail = { work: noWork(seed), stages: [firstStage(request, seed)] };
  while (trail.work.rewound < rewound && canGoBack(trail)) trail = goneBack(trail);
  for (const answer of answers) {
    const stage = lastOf(trail.stages);
    if (typeof answer === 'number' && answer >= area(stage.scene.board)) break;
    const next = stage.answer?.(answer)?.next;
    if (!next) break;
    trail = withAnswer(trail, answer, next);
  }
  return trail;
}
