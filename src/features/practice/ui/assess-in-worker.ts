import { workerHost } from '../../../platform/workers/worker-host.ts';
import {
  assess,
  PATIENCE_SECONDS,
  type Prospects,
  type ProspectsRequest,
} from '../model/prospects.ts';

const host = workerHost(
  assess,
  () => new Worker(new URL('./prospects.worker.ts', import.meta.url), { type: 'module' }),
);

/** Asks where a path was lost. If time runs out, the answer is what has been proved so far. */
export function askProspects(
  request: ProspectsRequest,
  onAnswer: (prospects: Prospects) => void,
  onError: (error: unknown) => void,
): () => void {
  let known: Prospects = { alive: null, dead: null };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => {
    clearTimeout(timer);
    stopSearch();
  };
  const answer = (): void => {
    cancel();
    onAnswer(known);
  };
  const stopSearch = host.run(request, {
    onProgress(prospects) {
      known = prospects;
      // The clock starts with the search, so that a worker that is slow to load has not "given up".
      timer ??= setTimeout(answer, PATIENCE_SECONDS * 1000);
    },
    onDone: answer,
    onError(error) {
      cancel();
      onError(error);
    },
  });
  return cancel;
}
