import type { ReactNode } from 'react';
import { formatNumber } from '../../../text/words.ts';
import { classes } from '../../../ui/classes.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field } from '../../../ui/controls/field.tsx';
import { TextField } from '../../../ui/controls/text-field.tsx';
import { useExplored } from '../../../ui/hooks/use-explored.ts';
import type { Transport } from '../../../ui/player/use-player.ts';
import { parseStep } from './debugger-address.ts';
import type { Session } from './use-session.ts';
import shared from '../../../ui/shared.module.css';
import styles from './counters.module.css';

export function Counters({
  session,
  className,
}: {
  session: Session;
  className?: string;
}): ReactNode {
  const { moment, timeline, exploring, setExploring } = session;
  const { known, outcome } = useExplored(timeline);
  const last = formatNumber(Math.max(known, moment.step));
  return (
    <div className={classes(styles.counters, className)}>
      <div>
        <Field>
          Step
          <TextField
            className={styles.step}
            inputMode="numeric"
            freezes={session.playing !== null}
            style={{ width: `calc(${Math.max(3, last.length)}ch + 1.1rem)` }}
            value={formatNumber(moment.step)}
            onCommit={(text) => session.guarded(() => session.seek(parseStep(text)))}
          />
        </Field>
        <span>
          of {last}
          {outcome === null && '+'}
          {outcome === 'gaveUp' && <b className={styles.gaveUp}> (gave up)</b>}
        </span>
        {outcome === null && (
          <Button
            small
            title="The rest of the run is worked out in the background"
            onClick={() => {
              // A jump into the unknown explores too.
              if (exploring && session.journey) session.pause();
              setExploring(!exploring);
            }}
          >
            {exploring ? 'Stop exploring' : 'Explore on'}
          </Button>
        )}
      </div>
      {/* Room for the final counts, so that the timeline keeps its width under a dragging hand. */}
      <p style={{ '--digits': last.length }}>{moment.cost().join(' · ')}</p>
    </div>
  );
}

/** Progress, while a command is still on its way. */
export function Journey({ player, limit }: { player: Transport; limit: number }): ReactNode {
  const { journey, pause } = player;
  if (!journey) return null;
  const { command, reached } = journey;
  const target = command.type === 'seek' && command.step <= limit ? command.step : null;
  const goal = command.type === 'seek' ? 'Running to the end' : 'Searching';
  return (
    <div className={classes(shared.surface, styles.journey)}>
      <progress aria-label="Progress" value={target === null ? undefined : reached / target} />
      <span>
        {target === null ? goal : `Going to step ${formatNumber(target)}`}: at{' '}
        {formatNumber(reached)}
      </span>
      <Button small onClick={pause}>
        Cancel
      </Button>
    </div>
  );
}
