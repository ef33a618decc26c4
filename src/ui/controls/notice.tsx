import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { say } from '../../text/say.ts';
import { classes } from '../classes.ts';
import { ignoreDoubleTap } from '../double-tap.ts';
import { IconButton } from './icon-button.tsx';
import styles from './notice.module.css';

interface Props {
  readonly kind: 'error' | 'warning' | 'info' | 'success';
  readonly className?: string;
  readonly onDismiss?: () => void;
  readonly children: ReactNode;
}

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info, success: Info };

export function Notice({ kind, className, onDismiss, children }: Props): ReactNode {
  const Icon = ICONS[kind];
  return (
    <div
      className={classes(styles.notice, className)}
      data-kind={kind}
      role={kind === 'error' ? 'alert' : 'note'}
    >
      <Icon className={styles.icon} aria-hidden="true" />
      <div>{children}</div>
      {onDismiss && (
        <IconButton
          icon={X}
          variant="quiet"
          className={styles.dismiss}
          label={say({ defaultMessage: 'Dismiss' })}
          onClick={() => {
            ignoreDoubleTap();
            onDismiss();
          }}
        />
      )}
    </div>
  );
}

/** A region that looks like a notice, and stays. A `div` among its children takes the spare room. */
export function Banner({
  highlighted,
  className,
  ...section
}: ComponentProps<'section'> & { highlighted?: boolean }): ReactNode {
  return (
    <section
      className={classes(styles.notice, className)}
      data-highlighted={highlighted || undefined}
      {...section}
    />
  );
}
