import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button.tsx';

interface Props extends ComponentProps<typeof Button> {
  readonly icon: LucideIcon;
  readonly label: string;
  /** The tooltip, if the label is not enough. */
  readonly tip?: string;
  /** The icon follows the button's words. */
  readonly iconLast?: boolean;
  readonly iconClassName?: string;
  readonly keys?: string;
  /** Unlike `disabled`, this keeps the focus when a press makes the button pointless. */
  readonly unavailable?: boolean;
}

export function IconButton({
  icon: Icon,
  iconLast,
  iconClassName,
  label,
  tip = label,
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
      title={keys ? `${tip} (${keys})` : tip}
      aria-disabled={unavailable || undefined}
      onClick={unavailable ? undefined : onClick}
      {...button}
    >
      {iconLast && children}
      <Icon className={iconClassName} aria-hidden="true" />
      {!iconLast && children}
    </Button>
  );
}
