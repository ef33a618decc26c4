import { type Finding, unreadable } from '../model/findings.ts';
import type { CheckRequest } from '../model/check-sources.ts';

/** Returns the function that cancels it. */
export function checkInWorker(
  request: CheckRequest,
  onDone: (findings: Finding[][]) => void,
): () => void {
  const worker = new Worker(new URL('./checking.worker.ts', import.meta.url), { type: 'module' });
  const finish = (findings: Finding[][]): void => {
    worker.terminate();
    onDone(findings);
  };
  worker.addEventListener('message', ({ data }: MessageEvent<Finding[][]>) => finish(data));
  worker.addEventListener('error', () =>
    finish(
      request.sources.map(() => [
        unreadable(
          'The browser could not run the check. Reload the page, or check less at a time.',
        ),
      ]),
    ),
  );
  worker.postMessage(request, []);
  return () => worker.terminate();
}
