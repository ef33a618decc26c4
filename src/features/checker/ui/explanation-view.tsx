import type { ReactNode } from 'react';
import { lessonLink } from '../../../platform/address/links.ts';
import { say } from '../../../text/say.ts';
import { classes } from '../../../ui/classes.ts';
import type { Finding } from '../model/findings.ts';
import type { CauseId } from '../model/causes/cause.ts';
import { wordsOfCauses } from '../model/wording/causes.ts';
import { boardOf, remarksOn } from '../model/wording/verdicts.ts';
import { PhraseView } from '../../../ui/panels/narration-view.tsx';
import shared from '../../../ui/shared.module.css';
import checkCardStyles from './check-card.module.css';
import styles from './explanation-view.module.css';

/** The bug in the lesson “Find the bug” that shows each cause, or else comes nearest to it. */
const LESSON_BUGS: Readonly<Record<CauseId, { name: string; isSame: boolean } | null>> = {
  wrap: { name: 'wrap', isSame: true },
  'off-board': { name: 'edge', isSame: false },
  'move-table': { name: 'table', isSame: false },
  'not-cleared': { name: 'undo', isSame: true },
  'start-reentered': { name: 'zero', isSame: true },
  'not-marked': { name: 'zero', isSame: false },
  'edge-test': { name: 'edge', isSame: true },
  'one-left': { name: 'last', isSame: true },
  'missing-direction': { name: 'table', isSame: true },
  'stale-ratings': { name: 'stale', isSame: true },
  'not-minimum': { name: 'stale', isSame: false },
  'impossible-start': { name: 'colour', isSame: true },
  'dead-end': { name: 'verdict', isSame: true },
  'stopped-early': { name: 'last', isSame: false },
  slow: { name: 'slow', isSame: true },
  'no-tour-claimed': { name: 'verdict', isSame: true },
  'stack-overflow': { name: 'deep', isSame: true },
  'source-code': null,
};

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
