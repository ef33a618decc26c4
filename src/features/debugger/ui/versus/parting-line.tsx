import { Equal, GitFork } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { methodOf } from '../../../../methods/registry.ts';
import type { Moment } from '../../../../methods/method.ts';
import { mention, type Phrase, phrase, sentences } from '../../../../methods/narration.ts';
import { scheduler } from '../../../../platform/workers/scheduler.ts';
import { say } from '../../../../text/say.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Banner } from '../../../../ui/controls/notice.tsx';
import type { Both } from '../../model/pair-tape.ts';
import { findParting } from '../../model/parting.ts';
import { PhraseView } from '../../../../ui/panels/narration-view.tsx';
import type { Versus } from './use-versus.ts';
import styles from './parting-line.module.css';

/** `moments` is null if the runs never part. Until that is known, they are alike to a step. */
export type Parting = { readonly moments: Both<Moment> | null } | { readonly alikeTo: number };

export function useParting({ timelines: [left, right], exploring }: Versus): Parting {
  const runs = `${left.id} ${right.id}`;
  const [latest, report] = useState<{ runs: string; parting: Parting } | null>(null);
  const parting = latest?.runs === runs ? latest.parting : { alikeTo: 0 };
  const isWanted = exploring && 'alikeTo' in parting;
  useEffect(() => {
    if (!isWanted) return undefined;
    return scheduler.slice(
      findParting([left.source.problem, right.source.problem], left.limit),
      (moments) => report({ runs, parting: { moments } }),
      (alikeTo) => report({ runs, parting: { alikeTo } }),
    );
  }, [left, right, runs, isWanted]);
  return parting;
}

export function partingStep(parting: Parting): number | undefined {
  return 'moments' in parting ? parting.moments?.[0].step : undefined;
}

/** What one run does at the step where they first differ. */
function doing(moment: Moment, side: 'left' | 'right'): Phrase {
  const { chosen } = moment.details();
  const option = moment.options?.find(({ taken }) => taken);
  if (option)
    return phrase(
      {
        defaultMessage:
          '{side, select, left {The left run chooses “{choice}”.} other {The right run chooses “{choice}”.}}',
      },
      { side, choice: option.label },
    );
  if (chosen && methodOf(moment.problem).searches)
    return phrase(
      {
        defaultMessage:
          '{side, select, left {The left run chooses {chosen}.} other {The right run chooses {chosen}.}}',
      },
      { side, chosen },
    );
  return phrase(
    {
      defaultMessage:
        '{side, select, left {The left run is on {knight}, at the step “{title}”.} other {The right run is on {knight}, at the step “{title}”.}}',
    },
    { side, knight: mention(moment.knight), title: moment.narration().title },
  );
}

function whenTheyDiffer(step: number, now: number): string {
  if (now < step)
    return say({ defaultMessage: 'The runs will first differ at step {step, number}.' }, { step });
  if (now > step)
    return say({ defaultMessage: 'The runs first differed at step {step, number}.' }, { step });
  return say({ defaultMessage: 'The runs first differ here, at step {step, number}.' }, { step });
}

function howFarAlike({ timelines }: Versus, parting: Parting): string {
  if ('alikeTo' in parting)
    return say(
      { defaultMessage: 'The runs are the same at least as far as step {step, number}.' },
      { step: parting.alikeTo },
    );
  return timelines.some(({ outcome }) => outcome === 'gaveUp')
    ? say({ defaultMessage: 'The runs are the same at every step, as far as the step limit.' })
    : say({ defaultMessage: 'The runs are the same at every step.' });
}

/** The first step at which the two runs differ, and the way there. */
export function PartingLine({ versus, parting }: { versus: Versus; parting: Parting }): ReactNode {
  if ('alikeTo' in parting || !parting.moments) {
    return (
      <Banner className={styles.parting} aria-label={say({ defaultMessage: 'First difference' })}>
        <Equal aria-hidden="true" />
        <div>{howFarAlike(versus, parting)}</div>
      </Banner>
    );
  }
  const [left, right] = parting.moments;
  const { step } = versus.pair;
  return (
    <Banner
      className={styles.parting}
      aria-label={say({ defaultMessage: 'First difference' })}
      highlighted={step === left.step}
    >
      <GitFork aria-hidden="true" />
      <div>
        <b>{whenTheyDiffer(left.step, step)}</b>{' '}
        <PhraseView
          board={left.problem.board}
          phrase={sentences(doing(left, 'left'), doing(right, 'right'))}
        />
      </div>
      <Button small onClick={() => versus.seek(left.step)}>
        {say({ defaultMessage: 'Go there' })}
      </Button>
    </Banner>
  );
}
