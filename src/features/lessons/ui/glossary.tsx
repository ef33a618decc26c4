import type { ReactNode } from 'react';
import { linkTo } from '../../../platform/address/address.ts';
import { lessonLink } from '../../../platform/address/links.ts';
import { say } from '../../../text/say.ts';
import { GLOSSARY } from './course.ts';
import { PageTitle } from './page-title.tsx';
import pageTitleStyles from './page-title.module.css';
import styles from './glossary.module.css';

export function Glossary(): ReactNode {
  return (
    <article>
      <p className={pageTitleStyles.crumbs}>
        <a href={linkTo('lessons')}>{say({ defaultMessage: 'All lessons' })}</a>
      </p>
      <PageTitle>{say({ defaultMessage: 'Glossary' })}</PageTitle>
      <dl className={styles.glossary}>
        {GLOSSARY.map(({ term, meaning, lesson }) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              {meaning} <a href={lessonLink(lesson.slug)}>{lesson.title}</a>
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
