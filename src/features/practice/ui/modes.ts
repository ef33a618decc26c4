import type { ComponentType } from 'react';
import { say } from '../../../text/say.ts';
import type { PracticeMode } from '../model/task.ts';
import { BacktrackingMode } from './backtracking-mode.tsx';
import { FreeMode } from './free-mode.tsx';
import type { ModeProps } from './mode.ts';
import { RuleMode } from './rule-mode.tsx';
import { WarmUpMode } from './warm-up-mode.tsx';

export const MODES: Readonly<
  Record<PracticeMode, readonly [label: string, Mode: ComponentType<ModeProps>]>
> = {
  warmup: [say({ defaultMessage: 'Warm-up' }), WarmUpMode],
  warnsdorff: [say({ defaultMessage: 'Warnsdorff' }), RuleMode],
  backtracking: [say({ defaultMessage: 'Backtracking' }), BacktrackingMode],
  free: [say({ defaultMessage: 'Free play' }), FreeMode],
};
