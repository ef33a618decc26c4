import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from '../controls/icon-button.tsx';
import type { IconAction } from './action.ts';
import { printKey } from './keys.ts';

interface Props<Target> extends Partial<ComponentProps<typeof IconButton>> {
  readonly action: IconAction<Target>;
  /** Asked at the click, so that a memoised button acts on the present state. */
  readonly on: () => Target;
}

/** An action's button, with its key in the tip. */
export function ActionButton<Target>({ action, on, ...button }: Props<Target>): ReactNode {
  const { icon, label, help, keys, run } = action;
  return (
    <IconButton
      icon={icon}
      label={label}
      tip={help}
      keys={keys.map(printKey).at(0)}
      onClick={() => run(on())}
      {...button}
    />
  );
}
