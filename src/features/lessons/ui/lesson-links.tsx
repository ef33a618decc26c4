import type { ReactNode } from 'react';
import { lessonLink } from '../../../platform/address/links.ts';
import { say } from '../../../text/say.ts';
import { listedParts } from '../../../text/words.ts';
import { rich } from '../../../ui/rich.tsx';
import type { LessonProgress } from '../model/lesson-progress.ts';
import { COURSE, type Lesson } from './course.ts';

/** Only the questions that the lesson still has. */
export function solvedIn({ slug, questions }: Lesson, progress: LessonProgress): string[] {
  return questions.filter((id) => progress[slug]?.includes(id));
}

export function TimeAndNeeds({ lesson: { minutes, needs } }: { lesson: Lesson }): ReactNode {
  const links = COURSE.filter(({ slug }) => needs.includes(slug)).map(({ slug, title }) => (
    <a key={slug} href={lessonLink(slug)}>
      {title}
    </a>
  ));
  return (
    <>
      {say({ defaultMessage: '{minutes, plural, one {# minute} other {# minutes}}' }, { minutes })}{' '}
      ·{' '}
      {links.length === 0
        ? say({ defaultMessage: 'You can start here' })
        : rich({ defaultMessage: 'Read first: {lessons}' }, { lessons: <>{listedParts(links)}</> })}
    </>
  );
}
