import type { ReactNode } from 'react';
import { lessonLink } from '../../../platform/address/links.ts';
import { say } from '../../../text/say.ts';
import { classes } from '../../../ui/classes.ts';
import type { Finding } from '../model/findings.ts';
import type { CauseId } from '../model/causes/cause.ts';
import { wordsOfCauses } from '../model/wording/causes.ts';
import { boardOf, remarksOn } from '../model/wording/verdicts.ts';
import { PhraseView } from '../../../ui/panels/narration-view.tsx';
import { LESSON_BUGS } from './lesson-bugs.ts';
import shared from '../../../ui/shared.module.css';
import checkCardStyles from './check-card.module.css';
import styles from './explanation-view.module.css';

interface Props {
  readonly finding: Finding;
  /** Off within the lesson, where a link would lead the reader away from the bug at hand. */
  readonly linksToLesson?: boolean;
}

/** The causes that fit, and what more there is to say of a legal path. */
export function ExplanationView({ finding, linksToLesson = false }: Props): ReactNode {
  const { causes } = finding;
  const [board, remarks] = [boardOf(finding), remarksOn(finding)];
  return (
    <>
      {causes.length > 0 && (
        <ul
          className={classes(shared.card, checkCardStyles.checkCard, styles.causes)}
          aria-label={say({ defaultMessage: 'Causes' })}
        >
          {wordsOfCauses(causes).map(({ heading, phrase }, index) => (
            <li key={heading} data-cause={causes[index].id}>
              <strong>{heading}</strong> <PhraseView board={board} phrase={phrase} />{' '}
              {linksToLesson && <LessonExample id={causes[index].id} />}
            </li>
          ))}
        </ul>
      )}
      {remarks.length > 0 && (
        <ul
          className={classes(shared.card, checkCardStyles.checkCard)}
          aria-label={say({ defaultMessage: 'About the path' })}
        >
          {remarks.map((phrase, index) => (
            <li key={index}>
              <PhraseView board={board} phrase={phrase} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function LessonExample({ id }: { id: CauseId }): ReactNode {
  const bug = LESSON_BUGS[id];
  return (
    bug && (
      <a href={lessonLink(`find-the-bug/${bug.name}`)}>
        {bug.isSame
          ? say({ defaultMessage: 'See an example in the lesson.' })
          : say({ defaultMessage: 'See a related bug in the lesson.' })}
      </a>
    )
  );
}
