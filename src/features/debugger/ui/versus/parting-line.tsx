import { Equal, GitFork } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { methodOf } from '../../../../methods/registry.ts';
import { formatNumber } from '../../../../text/words.ts';
import type { Moment } from '../../../../methods/method.ts';
import { mention, type Phrase, glue } from '../../../../methods/narration.ts';
import { scheduler } from '../../../../platform/workers/scheduler.ts';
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

function doing(moment: Moment): Phrase {
  const { chosen } = moment.details();
  const option = moment.options?.find(({ taken }) => taken);
  if (option) return glue`takes “${option.label}”`;
  if (chosen && methodOf(moment.problem).searches) return glue`chooses ${chosen}`;
  return glue`is at “${moment.narration().title.toLowerCase()}” on ${mention(moment.knight)}`;
}

/** The first step at which the two runs differ, and the way there. */
export function PartingLine({ versus, parting }: { versus: Versus; parting: Parting }): ReactNode {
  if ('alikeTo' in parting || !parting.moments) {
    const gaveUp = versus.timelines.some(({ outcome }) => outcome === 'gaveUp');
    return (
      <Banner className={styles.parting} aria-label="Parting">
        <Equal aria-hidden="true" />
        <div>
          {'alikeTo' in parting
            ? `The runs are the same at least to step ${formatNumber(parting.alikeTo)}.`
            : `The runs are the same at every step${gaveUp ? ', as far as the step limit' : ''}.`}
        </div>
      </Banner>
    );
  }
  const [left, right] = parting.moments;
  const { step } = versus.pair;
  const when = step < left.step ? 'will part' : step === left.step ? 'part here,' : 'parted';
  return (
    <Banner className={styles.parting} aria-label="Parting" highlighted={step === left.step}>
      <GitFork aria-hidden="true" />
      <div>
        <b>
          They {when} at step {formatNumber(left.step)}:
        </b>{' '}
        <PhraseView
          board={left.problem.board}
          phrase={glue`the left ${doing(left)}, and the right ${doing(right)}.`}
        />
      </div>
      <Button small onClick={() => versus.seek(left.step)}>
        Go there
      </Button>
    </Banner>
  );
}
