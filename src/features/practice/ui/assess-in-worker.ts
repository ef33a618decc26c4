import type { Board, Square } from '../../../core/board.ts';
import { PATIENCE_SECONDS, type Prospects } from '../model/prospects.ts';

export interface ProspectsRequest {
  readonly board: Board;
  readonly path: readonly Square[];
  readonly wholePathOnly: boolean;
}

export interface ProspectsReport {
  readonly prospects: Prospects;
  readonly final: boolean;
}

/** Asks a worker where a path was lost. If time runs out, the answer is what it has proved so far. */
export function askProspects(
  request: ProspectsRequest,
  onAnswer: (prospects: Prospects) => void,
): () => void {
  let known: Prospects = { alive: null, dead: null };
  const worker = new Worker(new URL('./prospects.worker.ts', import.meta.url), { type: 'module' });
  const cancel = (): void => {
    clearTimeout(timer);
    worker.terminate();
  };
  const answer = (): void => {
    cancel();
    onAnswer(known);
  };
  const timer = setTimeout(answer, PATIENCE_SECONDS * 1000);
  worker.addEventListener('error', answer);
  worker.addEventListener('message', ({ data }: MessageEvent<ProspectsReport>) => {
    known = data.prospects;
    if (data.final) answer();
  });
  worker.postMessage(request, []);
  return cancel;
}
