import { ArrowLeft, ArrowRight } from 'lucide-react';
import { createElement, lazy, type ReactNode, useState } from 'react';
import { linkTo } from '../../../platform/address/address.ts';
import { lessonLink } from '../../../platform/address/links.ts';
import { classes } from '../../../ui/classes.ts';
import { ButtonLink, LinkButton } from '../../../ui/controls/button.tsx';
import { COURSE, GLOSSARY, type Lesson } from './course.ts';
import { programNamed } from './programs.ts';
import { addSolved, forgetLesson, useLessonProgress } from './saved-progress.ts';
import { DEFAULT_LOOK } from '../../../platform/storage/look.ts';
import { LocalLook } from '../../../ui/hooks/use-look.ts';
import { LESSON_COMPONENTS } from './components/components.tsx';
import { LessonContext, type LessonState } from './lesson-context.ts';
import { Needs, solvedIn } from './lesson-links.tsx';
import { PageTitle } from './page-title.tsx';
import pageTitleStyles from './page-title.module.css';
import proseStyles from './prose.module.css';
import styles from './lesson-page.module.css';

const CONTENTS = new Map(
  COURSE.map((lesson) => [
    lesson,
    createElement(
      lazy(() => lesson.load()),
      { components: LESSON_COMPONENTS },
    ),
  ]),
);

function meaningOf(word: string): string | undefined {
  return GLOSSARY.find(({ term }) => term.toLowerCase() === word.toLowerCase())?.meaning;
}

interface Props {
  readonly lesson: Lesson;
  /** The id of the card that the address names. */
  readonly card?: string;
}

export function LessonPage({ lesson, card }: Props): ReactNode {
  const solved = solvedIn(lesson, useLessonProgress());
  const [tried, setTried] = useState<readonly string[]>([]);
  const [round, setRound] = useState(0);
  const state: LessonState = {
    linkedCard: card,
    solved,
    attempted: [...solved, ...tried],
    meaningOf,
    programNamed,

    onAnswer(id, isSolved) {
      if (isSolved) addSolved({ [lesson.slug]: [id] });
      else if (!tried.includes(id)) setTried([...tried, id]);
    },
  };

  const place = COURSE.indexOf(lesson);
  const [previous, next] = [place > 0 ? COURSE[place - 1] : undefined, COURSE.at(place + 1)];
  const startAfresh = (): void => {
    forgetLesson(lesson.slug);
    setTried([]);
    setRound(round + 1);
    scrollTo(0, 0);
  };

  return (
    <article className={proseStyles.prose}>
      <p className={classes(pageTitleStyles.crumbs, styles.about)}>
        <a href={linkTo('lessons')}>All lessons</a> · Lesson {place + 1} of {COURSE.length}
      </p>
      <PageTitle card={card}>{lesson.title}</PageTitle>
      <p className={classes(pageTitleStyles.crumbs, styles.about)}>
        {lesson.minutes} minutes · <Needs lesson={lesson} />
      </p>
      {/* The text speaks of dark and light squares, so the reader's own look must not change them. */}
      <LocalLook value={DEFAULT_LOOK}>
        <LessonContext key={round} value={state}>
          {CONTENTS.get(lesson)}
        </LessonContext>
      </LocalLook>
      <footer className={styles.footer}>
        <p>
          You have answered {solved.length} of {lesson.questions.length} questions.{' '}
          {solved.length > 0 && <LinkButton onClick={startAfresh}>Clear my answers</LinkButton>}
        </p>
        <nav aria-label="Lessons">
          {previous && (
            <ButtonLink rel="prev" href={lessonLink(previous.slug)}>
              <ArrowLeft aria-hidden="true" /> Previous: {previous.title}
            </ButtonLink>
          )}
          <ButtonLink href={lessonLink('glossary')}>Glossary</ButtonLink>
          <ButtonLink
            variant="primary"
            rel="next"
            href={next ? lessonLink(next.slug) : linkTo('lessons')}
          >
            {next ? `Next: ${next.title}` : 'All lessons'} <ArrowRight aria-hidden="true" />
          </ButtonLink>
        </nav>
      </footer>
    </article>
  );
}
