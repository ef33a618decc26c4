import { ArrowLeft, ArrowLeftToLine, ArrowRight, Eye, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../../../../text/say.ts';
import { Contained } from '../../../../ui/controls/contained.tsx';
import { IconButton } from '../../../../ui/controls/icon-button.tsx';
import { TimelineChart } from '../../../../ui/panels/timeline-chart.tsx';
import { Journey } from '../counters.tsx';
import type { Demonstration } from './use-demonstration.ts';
import styles from './click-buttons.module.css';

/** The clicker's buttons, for whoever has no clicker, and the timeline. */
export function ClickButtons({ demonstration }: { demonstration: Demonstration }): ReactNode {
  const { session, question, hidesFuture, canClick, click, restart } = demonstration;
  const { timeline, moment, playing, view } = session;
  return (
    <>
      <Journey player={session} limit={view.limit} />
      <div className={styles.stageButtons}>
        <IconButton
          icon={ArrowLeftToLine}
          label={say({ defaultMessage: 'Back to the beginning' })}
          unavailable={!canClick(-1)}
          onClick={restart}
        />
        <IconButton
          icon={ArrowLeft}
          label={say({ defaultMessage: 'Step back' })}
          keys="←"
          unavailable={!canClick(-1)}
          onClick={() => click(-1)}
        />
        <IconButton
          icon={question ? Eye : ArrowRight}
          variant="primary"
          className={styles.forward}
          label={
            question
              ? say({ defaultMessage: 'Show the answer' })
              : say({ defaultMessage: 'Step forward' })
          }
          keys="→"
          unavailable={!canClick(1)}
          onClick={() => click(1)}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? say({ defaultMessage: 'Pause' }) : say({ defaultMessage: 'Play' })}
          onClick={demonstration.togglePlay}
        />
      </div>
      <div className={styles.stageTimeline}>
        <Contained retryOn={moment}>
          <TimelineChart
            // Afresh, so that nothing drawn before the future was hidden stays in view.
            key={`${timeline.id} ${hidesFuture}`}
            timeline={timeline}
            moment={moment}
            hidesFuture={hidesFuture}
            silent={playing !== null}
            onSeek={(step) => session.seek(step)}
          />
        </Contained>
      </div>
    </>
  );
}
