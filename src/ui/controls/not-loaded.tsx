import { type ReactNode, useState } from 'react';
import { reloadIfReachable } from '../../platform/load-failure.ts';
import { say } from '../../text/say.ts';
import { Button } from './button.tsx';
import styles from './empty.module.css';

/** Stands in for a part of the site whose code could not be fetched. */
export function NotLoaded(): ReactNode {
  const [isOutOfReach, setIsOutOfReach] = useState(false);
  const retry = async (): Promise<void> => setIsOutOfReach(!(await reloadIfReachable()));
  return (
    <div className={styles.empty} role="alert">
      <p>
        {isOutOfReach
          ? say({
              defaultMessage:
                'The site still cannot be reached. Check your connection, and try again.',
            })
          : say({
              defaultMessage:
                'This part of Knightstep could not be loaded. Check your connection, and try again.',
            })}
      </p>
      <Button small onClick={() => void retry()}>
        {say({ defaultMessage: 'Try again' })}
      </Button>
    </div>
  );
}
