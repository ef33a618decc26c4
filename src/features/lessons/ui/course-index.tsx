import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { lessonLink } from '../../../platform/address/links.ts';
import { say } from '../../../text/say.ts';
import { ButtonLink } from '../../../ui/controls/button.tsx';
import { COURSE } from './course.ts';
import { useLessonProgress } from './saved-progress.ts';
import { solvedIn, TimeAndNeeds } from './lesson-links.tsx';
import { PageTitle } from './page-title.tsx';
import styles from './course-index.module.css';

export function CourseIndex(): ReactNode {
  const progress = useLessonProgress();
  const next = COURSE.find((lesson) => solvedIn(lesson, progress).length < lesson.questions.length);
  const begun = COURSE.some((lesson) => solvedIn(lesson, progress).length > 0);
  return (
    <article>
      <PageTitle>{say({ defaultMessage: 'The knight’s tour, step by step' })}</PageTitle>
      <p className={styles.lead}>
        {say({
          defaultMessage:
            'Can a knight visit every square of a board exactly once? These lessons teach you to find such a tour by hand and with a program, and to compare the methods. You don’t need to know chess. Your progress is saved in this browser.',
        })}
      </p>
      <p className={styles.courseActions}>
        {next && (
          <ButtonLink variant="primary" href={lessonLink(next.slug)}>
            {say(
              {
                defaultMessage:
                  '{begun, select, true {Go on with lesson {number, number}} other {Begin with lesson {number, number}}}',
              },
              { begun, number: COURSE.indexOf(next) + 1 },
            )}
          </ButtonLink>
        )}
        <ButtonLink href={lessonLink('glossary')}>{say({ defaultMessage: 'Glossary' })}</ButtonLink>
      </p>
      <ol className={styles.course}>
        {COURSE.map((lesson, index) => {
          const [done, all] = [solvedIn(lesson, progress).length, lesson.questions.length];
          return (
            <li key={lesson.slug} data-done={done === all || undefined}>
              <span className={styles.courseNumber} aria-hidden="true">
                {done === all ? <Check /> : index + 1}
              </span>
              <div>
                <h2>
                  <a href={lessonLink(lesson.slug)}>{lesson.title}</a>
                </h2>
                <p>{lesson.summary}</p>
                <small>
                  <TimeAndNeeds lesson={lesson} />
                </small>
              </div>
              <small className={styles.courseProgress}>
                <progress max={all} value={done} aria-hidden="true" />
                {say({ defaultMessage: '{done, number} of {all, number} answered' }, { done, all })}
              </small>
            </li>
          );
        })}
      </ol>
    </article>
  );
}
