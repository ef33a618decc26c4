import type { ReactNode } from 'react';
import { GLOSSARY } from './course.ts';
import { lessonAddress } from './lesson-links.tsx';
import { PageTitle } from './page-title.tsx';

export function Glossary(): ReactNode {
  return (
    <article>
      <p className="crumbs">
        <a href="#/lessons">All lessons</a>
      </p>
      <PageTitle>Glossary</PageTitle>
      <dl className="glossary">
        {GLOSSARY.map(({ term, meaning, lesson }) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              {meaning} <a href={lessonAddress(lesson)}>{lesson.title}</a>
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
