import * as v from 'valibot';

/** The ids of the questions answered rightly, by lesson. */
export const lessonsSchema = v.record(v.string(), v.array(v.string()));
export type LessonProgress = v.InferOutput<typeof lessonsSchema>;
