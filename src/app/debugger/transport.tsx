import {
  ArrowLeft,
  ArrowLeftToLine,
  ArrowRight,
  ArrowRightToLine,
  ChevronLeft,
  ChevronRight,
  Ellipsis,
  Pause,
  Play,
} from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { Command, PlayOptions } from '../../../machines/player.ts';
import { formatNumber } from '../../core/words.ts';
import type { Method } from '../../methods/method.ts';
import { Contained } from '../../views/controls/contained.tsx';
import { IconButton } from '../../views/controls/icon-button.tsx';
import { Select } from '../../views/controls/select.tsx';
import { TimelineChart } from '../../views/panels/timeline-chart.tsx';
import { jumpBy, type JumpType, seek, togglePlay } from './actions.ts';
import { SPEEDS } from './address.ts';
import { Counters, Journey } from './counters.tsx';
import type { Session } from './use-session.ts';
import './transport.css';

interface Jump {
  readonly type: JumpType;
  readonly text: string;
  readonly forwards: string;
  readonly backwards: string;
  readonly key: string;
}

export const JUMPS: readonly Jump[] = [
  {
    type: 'deadEnd',
    text: 'Dead end',
    forwards: 'Next dead end',
    backwards: 'Previous dead end',
    key: 'D',
  },
  { type: 'over', text: 'Over', forwards: 'Step over', backwards: 'Reverse step over', key: 'N' },
  { type: 'out', text: 'Out', forwards: 'Step out', backwards: 'Reverse step out', key: 'O' },
  {
    type: 'continue',
    text: 'Continue',
    forwards: 'Continue to a breakpoint',
    backwards: 'Reverse continue to a breakpoint',
    key: 'C',
  },
];

/** Over and out need a call stack, and a method may have no dead ends. */
export function jumpsOf({ panels, deadEndStates }: Method): Jump[] {
  return JUMPS.filter(({ type }) => {
    if (type === 'deadEnd') return deadEndStates.length > 0;
    return type === 'continue' || panels.includes('stack');
  });
}

const SPEED_CHOICES = SPEEDS.map(
  (speed) => [speed, `${speed < 1e6 ? formatNumber(speed) : `${speed / 1e6}M`} / s`] as const,
);

const STRIDES = [
  ['state', 'by state'],
  ['move', 'by move'],
] as const;

export function Transport({ session }: { session: Session }): ReactNode {
  const { moment, timeline, playing, isLast, latest, view } = session;
  const [showsMore, onShowsMore] = useState(false);
  return (
    <div
      className="transport"
      role="group"
      aria-label="Transport"
      data-more={showsMore || undefined}
    >
      <Journey session={session} />
      <Buttons
        {...{ latest, playing, isLast, showsMore, onShowsMore }}
        method={timeline.method}
        isFirst={moment.step === 0}
        speed={view.options.speed}
        stride={view.options.stride}
      />
      <Counters session={session} />
      <div className="transport-timeline">
        <Contained retryOn={moment}>
          <TimelineChart
            key={timeline.id}
            timeline={timeline}
            moment={moment}
            onSeek={(step) => seek(session, step)}
          />
        </Contained>
      </div>
    </div>
  );
}

interface ButtonsProps
  extends Pick<Session, 'latest' | 'playing' | 'isLast'>, Pick<PlayOptions, 'speed' | 'stride'> {
  readonly method: Method;
  readonly isFirst: boolean;
  readonly showsMore: boolean;
  readonly onShowsMore: (shows: boolean) => void;
}

const Buttons = memo(function Buttons(props: ButtonsProps): ReactNode {
  const { latest, playing, isFirst, isLast, speed, stride, showsMore, onShowsMore } = props;
  const go = (command: Command): void => latest().go(command);
  return (
    <>
      <div className="transport-main">
        <IconButton
          icon={ArrowLeftToLine}
          label="First step"
          keys="Home"
          unavailable={isFirst}
          onClick={() => seek(latest(), 0)}
        />
        <IconButton
          icon={playing === -1 ? Pause : Play}
          data-reverse
          label={playing === -1 ? 'Pause' : 'Run backwards'}
          keys="Shift+Space"
          aria-pressed={playing === -1}
          unavailable={isFirst}
          onClick={() => togglePlay(latest(), -1)}
        />
        <IconButton
          icon={ArrowLeft}
          label="Step back"
          keys="←"
          unavailable={isFirst}
          onClick={() => go({ type: 'step', direction: -1 })}
        />
        <IconButton
          icon={playing === 1 ? Pause : Play}
          className="button primary play"
          label={playing === 1 ? 'Pause' : 'Play'}
          keys="Space"
          onClick={() => togglePlay(latest(), 1)}
        />
        <IconButton
          icon={ArrowRight}
          label="Step forward"
          keys="→"
          unavailable={isLast}
          onClick={() => go({ type: 'step', direction: 1 })}
        />
        <IconButton
          icon={ArrowRightToLine}
          label="Last step"
          keys="End"
          unavailable={isLast}
          onClick={() => seek(latest(), Infinity)}
        />
        <IconButton
          icon={Ellipsis}
          className="button icon more"
          label="More controls"
          aria-expanded={showsMore}
          onClick={() => onShowsMore(!showsMore)}
        />
      </div>
      <div className="transport-more">
        <Select
          aria-label="Speed, in steps a second"
          title="Steps a second (− and +)"
          value={speed}
          options={SPEED_CHOICES}
          onChange={(value) => latest().setOptions({ speed: value })}
        />
        <Select
          aria-label="Stride"
          title="How far one press goes"
          value={stride}
          options={STRIDES}
          onChange={(value) => latest().setOptions({ stride: value })}
        />
        {jumpsOf(props.method).map(({ type, text, forwards, backwards, key }) => (
          <span key={type} className="jump">
            <IconButton
              icon={ChevronLeft}
              label={backwards}
              keys={`Shift+${key}`}
              unavailable={isFirst}
              onClick={() => jumpBy(latest(), type, -1)}
            />
            <IconButton
              icon={ChevronRight}
              label={forwards}
              keys={key}
              unavailable={isLast}
              onClick={() => jumpBy(latest(), type, 1)}
            >
              <span>{text}</span>
            </IconButton>
          </span>
        ))}
      </div>
    </>
  );
});
