import { ArrowLeft, ArrowLeftToLine, ArrowRight, ArrowRightToLine, Play } from 'lucide-react';
import { say } from '../../text/say.ts';
import { SPEEDS } from '../../timeline/pace.ts';
import type { Direction } from '../../timeline/player-machine.ts';
import type { Action } from '../actions/action.ts';
import type { Transport } from './use-player.ts';

/** From the far end, play starts over. */
function togglePlay(player: Transport, direction: Direction): void {
  if (player.playing === direction) return player.pause();
  if (direction > 0 && player.isLast) player.seek(0);
  player.play(direction);
}

function changeSpeed({ options, setOptions }: Transport, notches: Direction): void {
  const notch = SPEEDS.findIndex((speed) => speed === options.speed) + notches;
  setOptions({ speed: SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, notch))] });
}

export const PLAYER_ACTIONS = {
  forward: {
    label: say({ defaultMessage: 'Step forward' }),
    keys: ['ArrowRight', 'PageDown'],
    icon: ArrowRight,
    repeats: true,
    run: (player) => player.stride(1),
  },
  back: {
    label: say({ defaultMessage: 'Step back' }),
    keys: ['ArrowLeft', 'PageUp'],
    icon: ArrowLeft,
    repeats: true,
    run: (player) => player.stride(-1),
  },
  play: {
    label: say({ defaultMessage: 'Play' }),
    help: say({ defaultMessage: 'Play or pause' }),
    keys: ['Space'],
    icon: Play,
    // The key pauses whichever way it is playing. The button turns reverse play round.
    run: (player, key) => togglePlay(player, key ? (player.playing ?? 1) : 1),
  },
  reverse: {
    label: say({ defaultMessage: 'Run backwards' }),
    keys: ['Shift+Space'],
    icon: Play,
    run: (player) => togglePlay(player, -1),
  },
  first: {
    label: say({ defaultMessage: 'First step' }),
    keys: ['Home'],
    icon: ArrowLeftToLine,
    run: (player) => player.seek(0),
  },
  last: {
    label: say({ defaultMessage: 'Last step' }),
    keys: ['End'],
    icon: ArrowRightToLine,
    run: (player) => player.seek(Infinity),
  },
  slower: {
    label: say({ defaultMessage: 'Slower' }),
    keys: ['-', '−'],
    repeats: true,
    run: (player) => changeSpeed(player, -1),
  },
  faster: {
    label: say({ defaultMessage: 'Faster' }),
    keys: ['+', '='],
    repeats: true,
    run: (player) => changeSpeed(player, 1),
  },
} as const satisfies Record<string, Action<Transport>>;
