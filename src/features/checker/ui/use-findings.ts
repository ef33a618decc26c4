import { useEffect, useMemo, useState } from 'react';
import type { Finding } from '../model/findings.ts';
import { checkInWorker } from './check-in-worker.ts';
import { checkAll, type CheckRequest } from '../model/check-sources.ts';

/** Up to this many characters, checking takes less time than starting a worker. */
const LONGEST_AT_ONCE = 4000;

/** The findings in each source, or null while a worker is at them. `request` must be memoised. */
export function useFindings(request: CheckRequest): Finding[][] | null {
  const atOnce = useMemo(() => {
    const length = request.sources.reduce(
      (sum, source) => sum + ('text' in source ? source.text.length : 0),
      0,
    );
    return length <= LONGEST_AT_ONCE ? checkAll(request) : null;
  }, [request]);
  const [answer, setAnswer] = useState<{ to: CheckRequest; findings: Finding[][] } | null>(null);
  useEffect(() => {
    if (atOnce) return undefined;
    return checkInWorker(request, (findings) => setAnswer({ to: request, findings }));
  }, [request, atOnce]);
  return atOnce ?? (answer?.to === request ? answer.findings : null);
}
