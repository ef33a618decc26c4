import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button.tsx';

interface Props extends ComponentProps<typeof Button> {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly keys?: string;
  /** Unlike `disabled`, this keeps the focus when a press makes the button pointless. */
  readonly unavailable?: boolean;
}

export function IconButton({
  icon: Icon,
  label,
  keys,
  unavailable,
  onClick,
  children,
  ...button
}: Props): ReactNode {
  return (
    <Button
      square={!children}
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      aria-disabled={unavailable || undefined}
      onClick={unavailable ? undefined : onClick}
      {...button}
    >
      {children}
      <Icon aria-hidden="true" />
    </Button>
  );
}
