import { type Endpoint, expose } from 'comlink';
import type { Language } from '../../text/language.ts';

/** Long work that can run in a worker or on the page. It pauses often, yielding its progress. */
export type Work<Input, Progress, Result> = (input: Input) => Generator<Progress, Result, void>;

/** What a worker offers the page. `report` is null if nobody wants the progress. */
export type Service<Input, Progress, Result> = (
  request: { readonly input: Input; readonly language?: Language },
  report: ((batch: Progress[]) => unknown) | null,
) => Promise<{ readonly result: Result }>;

const BATCH_MS = 50;

/** The whole of a worker's script: it does this work for the page's `WorkerHost`. */
export function serve<Input, Progress, Result>(
  work: Work<Input, Progress, Result>,
  page?: Endpoint,
): void {
  const service: Service<Input, Progress, Result> = async ({ input, language }, report) => {
    if (language) globalThis.knightstepLanguage = language;
    const job = work(input);
    let batch: Progress[] = [];
    let due = 0;
    let delivery: unknown;
    for (;;) {
      const next = job.next();
      if (report) {
        if (!next.done) batch.push(next.value);
        if (next.done || performance.now() >= due) {
          // Waiting only for the batch before lets the work go on while the page is busy.
          await delivery;
          delivery = report(batch);
          batch = [];
          due = performance.now() + BATCH_MS;
        }
      }
      if (next.done) {
        // Progress travels by its own channel, so the result could overtake it.
        await delivery;
        return { result: next.value };
      }
    }
  };
  expose(service, page);
}
