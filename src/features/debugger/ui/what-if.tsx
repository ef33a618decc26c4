import { GitFork, ScrollText, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { keepingForced, type Problem } from '../../../core/problem.ts';
import { finish, type Outcome } from '../../../core/run.ts';
import type { MethodRun } from '../../../methods/method-run.ts';
import { isSameProblem } from '../../../methods/problems.ts';
import { formatNumber } from '../../../text/words.ts';
import { HISTORIC } from '../../../methods/classical/historic.ts';
import { phraseText } from '../../../methods/narration.ts';
import { type OverrideFate, overrideFates } from '../../../methods/override-fates.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { classes } from '../../../ui/classes.ts';
import { Button, LinkButton } from '../../../ui/controls/button.tsx';
import { Banner } from '../../../ui/controls/notice.tsx';
import { type Explored, useExplored } from '../../../ui/hooks/use-explored.ts';
import { undoForce } from './session-changes.ts';
import { viewIn } from './debugger-address.ts';
import type { Session } from './use-session.ts';
import shared from '../../../ui/shared.module.css';
import styles from './what-if.module.css';

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  solved: 'solved at step',
  stuck: 'stuck at step',
  exhausted: 'proved impossible at step',
  impossible: 'refused as impossible at step',
  gaveUp: 'gave up at step',
};

export function describeRun({ known, outcome }: Explored): string {
  return `${outcome ? OUTCOMES[outcome] : 'still searching at step'} ${formatNumber(known)}`;
}

/** A classical choice is named as the Choices panel names it, and not by its id. */
function inWords(timeline: Timeline<MethodRun>, fate: OverrideFate): OverrideFate {
  const { board, decisions } = timeline.source.problem;
  if (decisions.length === 0 || fate.kind !== 'taken' || fate.step === null) return fate;
  const option = finish(timeline.momentAt(fate.step)).options?.find(({ taken }) => taken);
  if (!option) return fate;
  return {
    ...fate,
    text: `${phraseText(board, option.label)}, at step ${formatNumber(fate.step)}`,
  };
}

function isHistoric(problem: Problem): boolean {
  return Object.values(HISTORIC).some((query) => isSameProblem(viewIn(query).problem, problem));
}

interface Props {
  readonly session: Session;
  /** Lists the forced moves in smaller type. */
  readonly compact?: boolean;
}

/** The choices that were not left to the method: the user's, or those of a historic example. */
export function WhatIf({ session, compact }: Props): ReactNode {
  const { view, open, tell, original } = session;
  const { problem } = view;
  if (!useMemo(() => isHistoric(problem), [problem]))
    return <ForcedMoves session={session} compact={compact} />;
  return (
    <Banner aria-label="Historic example">
      <ScrollText aria-hidden="true" />
      <div>
        This run follows the historic example. Where that departs from the method’s own choice, the
        narration calls the choice forced.
      </div>
      <Button
        small
        onClick={() => {
          tell(null);
          open({ ...view, problem: keepingForced(problem, 0), step: 0 }, original);
        }}
      >
        Let the method choose
      </Button>
    </Banner>
  );
}

/** The forced moves, and how this run ends beside the run without them. */
function ForcedMoves({ session, compact }: Props): ReactNode {
  const { timeline, original } = session;
  const { problem } = timeline.source;
  const ours = useExplored(timeline);
  const theirs = useExplored(original);
  const { meetings, outcome } = ours;
  const fates = useMemo(
    () => overrideFates(problem, meetings, outcome !== null).map((fate) => inWords(timeline, fate)),
    [timeline, problem, meetings, outcome],
  );

  return (
    <Banner className={classes(styles.whatIf, compact && styles.compact)} aria-label="What if">
      <GitFork aria-hidden="true" />
      <b>What if</b>
      <ol className={shared.scrolls}>
        {fates.map(({ kind, step, text }, index) => (
          <li key={index} data-fate={kind}>
            {step === null ? (
              text
            ) : (
              <LinkButton title="Go to this step" onClick={() => session.seek(step)}>
                {text}
              </LinkButton>
            )}
          </li>
        ))}
      </ol>
      <p>
        This run: <b>{describeRun(ours)}</b>
      </p>
      <p>
        {problem.decisions.length > 0 ? 'Left alone' : 'Original'}: <b>{describeRun(theirs)}</b>
      </p>
      <Button small title="Take back the latest forced move" onClick={() => undoForce(session)}>
        <Undo2 aria-hidden="true" />
        Undo
      </Button>
    </Banner>
  );
}
