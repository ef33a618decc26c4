import type { ReactNode } from 'react';
import { say } from '../../../text/say.ts';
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
  const last = Math.max(known, moment.step);
  const digits = formatNumber(last).length;
  return (
    <div className={classes(styles.counters, className)}>
      <div>
        <Field>
          {say({ defaultMessage: 'Step' })}
          <TextField
            className={styles.step}
            inputMode="numeric"
            freezes={session.playing !== null}
            style={{ width: `calc(${Math.max(3, digits)}ch + 1.1rem)` }}
            value={formatNumber(moment.step)}
            onCommit={(text) => session.guarded(() => session.seek(parseStep(text)))}
          />
        </Field>
        <span>
          {say(
            {
              defaultMessage: 'of {last, number}',
              description: 'The length of the run, beside the number of the step',
            },
            { last },
          )}
          {outcome === null && '+'}
          {outcome === 'gaveUp' && (
            <b className={styles.gaveUp}> {say({ defaultMessage: '(gave up)' })}</b>
          )}
        </span>
        {outcome === null && (
          <Button
            small
            title={say({
              defaultMessage: 'Knightstep works out the rest of the run in the background',
            })}
            onClick={() => {
              // A jump into the unknown explores too.
              if (exploring && session.journey) session.cancel();
              setExploring(!exploring);
            }}
          >
            {exploring
              ? say({ defaultMessage: 'Stop exploring' })
              : say({ defaultMessage: 'Keep exploring' })}
          </Button>
        )}
      </div>
      {/* Room for the final counts, so that the timeline keeps its width under a dragging hand. */}
      <p style={{ '--digits': digits }}>{moment.cost().join(' · ')}</p>
    </div>
  );
}

/** Progress, while a command is still on its way. */
export function Journey({ player, limit }: { player: Transport; limit: number }): ReactNode {
  const { journey, cancel } = player;
  if (!journey) return null;
  const { command, reached } = journey;
  const target = command.type === 'seek' && command.step <= limit ? command.step : null;
  const goal =
    command.type === 'seek'
      ? say({ defaultMessage: 'Going to the end.' })
      : say({ defaultMessage: 'Searching.' });
  return (
    <div className={classes(shared.surface, styles.journey)}>
      <progress
        aria-label={say({ defaultMessage: 'Progress' })}
        value={target === null ? undefined : reached / target}
      />
      <span>
        {target === null
          ? goal
          : say({ defaultMessage: 'Going to step {target, number}.' }, { target })}{' '}
        {say({ defaultMessage: 'Now at step {reached, number}.' }, { reached })}
      </span>
      <Button small onClick={cancel}>
        {say({ defaultMessage: 'Cancel' })}
      </Button>
    </div>
  );
}
