import { useEffect, useMemo, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { finish } from '../../../core/run.ts';
import { workerHost } from '../../../platform/workers/worker-host.ts';
import type { Finding } from '../model/findings.ts';
import { checkSources, type CheckRequest } from '../model/check-sources.ts';

/** Up to this many characters, checking takes less time than starting a worker. */
const LONGEST_AT_ONCE = 4000;

const host = workerHost(
  checkSources,
  () => new Worker(new URL('./checking.worker.ts', import.meta.url), { type: 'module' }),
);

interface Checked {
  /** The findings in each source. While only the options are new, the last ones stay, so that nothing vanishes under a click. */
  readonly findings: Finding[][] | null;
  /** A worker is at the request. */
  readonly isChecking: boolean;
}

/** `request` must be memoised. */
export function useFindings(request: CheckRequest): Checked {
  const atOnce = useMemo(() => {
    const length = request.sources.reduce(
      (sum, source) => sum + ('text' in source ? source.text.length : 0),
      0,
    );
    return length <= LONGEST_AT_ONCE ? finish(checkSources(request)) : null;
  }, [request]);
  const [answer, setAnswer] = useState<{ to: CheckRequest; findings: Finding[][] } | null>(null);
  const { showBoundary } = useErrorBoundary();
  useEffect(() => {
    if (atOnce) return undefined;
    return host.run(request, {
      onDone: (findings) => setAnswer({ to: request, findings }),
      onError: showBoundary,
    });
  }, [request, atOnce, showBoundary]);
  return {
    findings: atOnce ?? (answer?.to.sources === request.sources ? answer.findings : null),
    isChecking: !atOnce && answer?.to !== request,
  };
}
