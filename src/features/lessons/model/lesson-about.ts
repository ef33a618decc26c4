import * as v from 'valibot';

/** A lesson's front matter. */
export const aboutSchema = v.strictObject({
  title: v.string(),
  summary: v.string(),
  /** Its place in the course. A fraction puts it between two others. */
  order: v.number(),
  minutes: v.number(),
  /** The slugs of the lessons to read first. */
  needs: v.optional(v.array(v.string()), []),
  /** What it adds to the glossary. */
  terms: v.optional(v.record(v.string(), v.string()), {}),
});

export interface LessonAbout extends v.InferOutput<typeof aboutSchema> {
  readonly slug: string;
  /** The ids of its checked questions. */
  readonly questions: readonly string[];
}
