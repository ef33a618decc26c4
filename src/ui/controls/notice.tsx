import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './icon-button.tsx';

interface Props {
  readonly kind: 'error' | 'warning' | 'info';
  readonly onDismiss?: () => void;
  readonly children: ReactNode;
}

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };

export function Notice({ kind, onDismiss, children }: Props): ReactNode {
  const Icon = ICONS[kind];
  return (
    <div className="notice" data-kind={kind} role={kind === 'error' ? 'alert' : 'note'}>
      <Icon aria-hidden="true" />
      <div>{children}</div>
      {onDismiss && <IconButton icon={X} label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
