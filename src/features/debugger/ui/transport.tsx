import { ChevronLeft, ChevronRight, Ellipsis } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { PlayOptions } from '../../../timeline/player-machine.ts';
import type { Method } from '../../../methods/method.ts';
import { Contained } from '../../../ui/controls/contained.tsx';
import { IconButton } from '../../../ui/controls/icon-button.tsx';
import { Select } from '../../../ui/controls/select.tsx';
import { TimelineChart } from '../../../ui/panels/timeline-chart.tsx';
import { jumpBy, type JumpType, seek } from './actions.ts';
import { Counters, Journey } from './counters.tsx';
import { PlayButtons, SpeedSelect } from './play-buttons.tsx';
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

const STRIDES = [
  ['state', 'by state'],
  ['move', 'by move'],
] as const;

/** `tools` stand among its buttons, and must not change from step to step. */
export function Transport({ session, tools }: { session: Session; tools: ReactNode }): ReactNode {
  const { moment, timeline, playing, isLast, latest, view } = session;
  const [showsMore, onShowsMore] = useState(false);
  return (
    <div
      className="transport"
      role="group"
      aria-label="Transport"
      data-more={showsMore || undefined}
    >
      <Journey player={session} limit={view.limit} />
      <Buttons
        latest={latest}
        playing={playing}
        isLast={isLast}
        showsMore={showsMore}
        onShowsMore={onShowsMore}
        tools={tools}
        method={timeline.source.method}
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
            silent={playing !== null}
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
  readonly tools: ReactNode;
  readonly isFirst: boolean;
  readonly showsMore: boolean;
  readonly onShowsMore: (shows: boolean) => void;
}

const Buttons = memo(function Buttons(props: ButtonsProps): ReactNode {
  const { latest, playing, isFirst, isLast, speed, stride, showsMore, onShowsMore } = props;
  return (
    <>
      <div className="transport-main">
        <PlayButtons latest={latest} playing={playing} isFirst={isFirst} isLast={isLast} />
        <IconButton
          icon={Ellipsis}
          className="more"
          label="More controls"
          aria-expanded={showsMore}
          onClick={() => onShowsMore(!showsMore)}
        />
      </div>
      <div className="transport-more">
        <SpeedSelect latest={latest} speed={speed} />
        <Select
          aria-label="Stride"
          title="How far one press goes"
          value={stride}
          options={STRIDES}
          onChange={(value) => latest().setOptions({ stride: value })}
        />
        {props.tools}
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
