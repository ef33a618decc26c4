import {
  ArrowLeft,
  ArrowLeftToLine,
  ArrowRight,
  ArrowRightToLine,
  Pause,
  Play,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../text/words.ts';
import { SPEEDS } from '../../../timeline/pace.ts';
import { IconButton } from '../../../ui/controls/icon-button.tsx';
import { Select } from '../../../ui/controls/select.tsx';
import { type Player, seek, togglePlay } from './actions.ts';

interface Props extends Pick<Player, 'playing' | 'isLast'> {
  readonly latest: () => Player;
  readonly isFirst: boolean;
}

const SPEED_CHOICES = SPEEDS.map(
  (speed) => [speed, `${speed < 1e6 ? formatNumber(speed) : `${speed / 1e6}M`} / s`] as const,
);

export function PlayButtons({ latest, playing, isFirst, isLast }: Props): ReactNode {
  return (
    <>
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
        onClick={() => latest().go({ type: 'step', direction: -1 })}
      />
      <IconButton
        icon={playing === 1 ? Pause : Play}
        variant="primary"
        className="play"
        label={playing === 1 ? 'Pause' : 'Play'}
        keys="Space"
        onClick={() => togglePlay(latest(), 1)}
      />
      <IconButton
        icon={ArrowRight}
        label="Step forward"
        keys="→"
        unavailable={isLast}
        onClick={() => latest().go({ type: 'step', direction: 1 })}
      />
      <IconButton
        icon={ArrowRightToLine}
        label="Last step"
        keys="End"
        unavailable={isLast}
        onClick={() => seek(latest(), Infinity)}
      />
    </>
  );
}

export function SpeedSelect({
  latest,
  speed,
}: Pick<Props, 'latest'> & { speed: number }): ReactNode {
  return (
    <Select
      aria-label="Speed, in steps a second"
      title="Steps a second (− and +)"
      value={speed}
      options={SPEED_CHOICES}
      onChange={(value) => latest().setOptions({ speed: value })}
    />
  );
}
