import { useCallback } from 'react';
import { type Assignment, assignmentKey } from '../../model/assignment/assignment.ts';
import { attemptJob, InputError } from '../../../../core/input-error.ts';
import type { Job } from '../../../../core/run.ts';
import { type Variants, variantsOf } from '../../model/assignment/variants.ts';
import { useJob } from '../../../../ui/hooks/use-job.ts';

interface Draw {
  readonly assignment: Assignment;
  readonly variants: Variants | InputError;
}

// Drawing can take a second, so the latest draw is kept.
let latest: Draw | null = null;

function isSame(a: Assignment, b: Assignment): boolean {
  return assignmentKey(a) === assignmentKey(b);
}

function* draw(assignment: Assignment | null): Job<Draw | null> {
  if (!assignment) return null;
  if (latest && isSame(latest.assignment, assignment)) return latest;
  const { title, hints, heatmap } = assignment;
  // These three have no part in the draw.
  const kept =
    latest && isSame({ ...latest.assignment, title, hints, heatmap }, assignment)
      ? latest.variants
      : null;
  const variants = kept ?? (yield* attemptJob(variantsOf(assignment)));
  latest = {
    assignment,
    variants: variants instanceof InputError ? variants : { ...variants, assignment },
  };
  return latest;
}

/** An assignment's variants, or why it cannot be set. Null while they are being drawn. */
export function useVariants(assignment: Assignment | null): Variants | InputError | null {
  const drawn = useJob(useCallback(() => draw(assignment), [assignment]));
  return drawn && assignment && isSame(drawn.assignment, assignment) ? drawn.variants : null;
}
