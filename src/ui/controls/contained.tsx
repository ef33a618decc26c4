import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Button } from './button.tsx';
import styles from './empty.module.css';

/** Keeps a view's exception to that view. It tries again whenever `retryOn` changes. */
export function Contained({
  retryOn,
  children,
}: {
  retryOn?: unknown;
  children: ReactNode;
}): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Failure} resetKeys={[retryOn]}>
      {children}
    </ErrorBoundary>
  );
}

function Failure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <div className={styles.empty} role="alert">
      <p>This view could not be drawn: {error instanceof Error ? error.message : String(error)}</p>
      <Button small onClick={resetErrorBoundary}>
        Try again
      </Button>
    </div>
  );
}
