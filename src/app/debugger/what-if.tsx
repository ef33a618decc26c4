import { GitFork, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../core/run.ts';
import { formatNumber } from '../../core/words.ts';
import { overrideFates } from '../../methods/override-fates.ts';
import { type Explored, useExplored } from '../../views/hooks/use-explored.ts';
import { seek, undoForce } from './actions.ts';
import type { Session } from './use-session.ts';

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  solved: 'solved at step',
  stuck: 'stuck at step',
  exhausted: 'proved impossible at step',
  impossible: 'refused as impossible at step',
  gaveUp: 'gave up at step',
};

function describe({ known, outcome }: Explored): string {
  return `${outcome ? OUTCOMES[outcome] : 'still searching at step'} ${formatNumber(known)}`;
}

/** The forced moves, and how this run ends beside the run without them. */
export function WhatIf({ session }: { session: Session }): ReactNode {
  const { timeline, original } = session;
  const { problem } = timeline;
  const ours = useExplored(timeline);
  const theirs = useExplored(original);

  return (
    <section className="notice what-if" aria-label="What if">
      <GitFork aria-hidden="true" />
      <b>What if</b>
      <ol className="scrolls">
        {overrideFates(problem, ours.meetings, ours.outcome !== null).map(
          ({ kind, step, text }, index) => (
            <li key={index} data-fate={kind}>
              {step === null ? (
                text
              ) : (
                <button
                  type="button"
                  className="link"
                  title="Go to this step"
                  onClick={() => seek(session, step)}
                >
                  {text}
                </button>
              )}
            </li>
          ),
        )}
      </ol>
      <p>
        This run: <b>{describe(ours)}</b>
      </p>
      <p>
        Original: <b>{describe(theirs)}</b>
      </p>
      <button
        type="button"
        className="button small"
        title="Take back the latest forced move"
        onClick={() => undoForce(session)}
      >
        <Undo2 aria-hidden="true" />
        Undo
      </button>
    </section>
  );
}
