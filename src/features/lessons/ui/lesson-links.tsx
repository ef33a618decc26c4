import { Fragment, type ReactNode } from 'react';
import { lessonLink } from '../../../platform/address/links.ts';
import type { LessonProgress } from '../model/lesson-progress.ts';
import { COURSE, type Lesson } from './course.ts';

/** Only the questions that the lesson still has. */
export function solvedIn({ slug, questions }: Lesson, progress: LessonProgress): string[] {
  return questions.filter((id) => progress[slug]?.includes(id));
}

export function Needs({ lesson }: { lesson: Lesson }): ReactNode {
  const needed = COURSE.filter(({ slug }) => lesson.needs.includes(slug));
  if (needed.length === 0) return 'Needs no other lesson';
  return needed.map((each, index) => (
    <Fragment key={each.slug}>
      {index === 0 ? 'Read after ' : index === needed.length - 1 ? ' and ' : ', '}
      <a href={lessonLink(each.slug)}>{each.title}</a>
    </Fragment>
  ));
}
