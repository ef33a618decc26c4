import { scaleLog } from 'd3';
import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { LIMITS } from '../../../../core/limits.ts';
import type { Job, Outcome } from '../../../../core/run.ts';
import { linkTo } from '../../../../platform/address/address.ts';
import { counted } from '../../../../text/words.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { problemIn } from '../../model/drawing.ts';
import { methodOf } from '../../../../methods/registry.ts';
import { scheduler } from '../../../../platform/workers/scheduler.ts';
import { Card } from './card.tsx';
import { casesIn } from './case.ts';
import styles from './race.module.css';

interface Standing {
  readonly moves: number;
  readonly outcome: Outcome | null;
}

const SLICE_STEPS = 50_000;
const barLength = scaleLog([1, 1e8], [0, 100]).clamp(true);
const OUTCOMES: Readonly<Record<Outcome, string>> = {
  solved: 'found a tour',
  stuck: 'stuck',
  exhausted: 'proved that there is no tour',
  impossible: 'no tour exists',
  gaveUp: 'gave up',
};

function* race(problems: readonly string[], standings: Standing[]): Job<void> {
  for (const [index, query] of problems.entries()) {
    const problem = problemIn(query);
    const runner = methodOf(problem).runner(problem);
    const limit = Number(new URLSearchParams(query).get('max-steps') ?? LIMITS.commandSteps);
    while (!standings.at(index)?.outcome) {
      runner.runTo(Math.min(runner.step + SLICE_STEPS, limit));
      const stopped = runner.step === limit ? 'gaveUp' : null;
      standings[index] = { moves: runner.moves, outcome: runner.ending ?? stopped };
      yield runner.step;
    }
  }
}

/** Runs each case to its end, in turn, and compares their numbers of moves. */
export function Race({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [cases] = useState(() => casesIn(children));
  const [running, setRunning] = useState(false);
  const [standings, setStandings] = useState<readonly Standing[]>([]);
  useEffect(() => {
    if (!running) return undefined;
    const latest: Standing[] = [];
    const show = (): void => setStandings([...latest]);
    const problems = cases.map(({ problem }) => problem);
    const onDone = (): void => {
      show();
      setRunning(false);
    };
    return scheduler.slice(race(problems, latest), onDone, show);
  }, [running, cases]);

  const footer = (
    <>
      <Button variant="primary" onClick={() => setRunning(!running)}>
        {running ? <Square aria-hidden="true" /> : <Play aria-hidden="true" />}
        {running ? 'Stop' : 'Run them'}
      </Button>
      <small>Each mark on the scale is ten times the one before.</small>
    </>
  );
  return (
    <Card kind="Experiment" title={title} footer={footer}>
      <ol className={styles.race} aria-live="polite" aria-busy={running}>
        {cases.map(({ say, problem }, index) => {
          const standing = standings.at(index);
          const status = standing?.outcome
            ? OUTCOMES[standing.outcome]
            : running
              ? 'running'
              : 'stopped';
          return (
            <li key={say} data-outcome={standing?.outcome}>
              <a href={linkTo('debug', Object.fromEntries(new URLSearchParams(problem)))}>{say}</a>
              <span>{standing ? `${counted(standing.moves, 'move')}; ${status}` : '?'}</span>
              <span className={styles.raceTrack}>
                <span style={{ width: `${barLength(standing?.moves ?? 1)}%` }} />
              </span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
