import { useEffect, useState } from 'react';
import { InputError } from '../../../../core/input-error.ts';
import { say } from '../../../../text/say.ts';
import { runExperiment, type Experiment } from '../../model/experiment.ts';
import { workerPool } from '../lab-pool.ts';
import { useStable } from '../../../../ui/hooks/use-stable.ts';

export type RunStatus = 'idle' | 'running' | 'done' | 'cancelled' | 'failed';

interface Report<Result> {
  readonly status: RunStatus;
  /** Partial unless it is done; null before the first run. */
  readonly result: Result | null;
  readonly progress: number;
  readonly ms: number;
  /** Why it could not run. */
  readonly error: string | null;
}

export interface ExperimentRun<Result> extends Report<Result> {
  readonly run: () => void;
  readonly cancel: () => void;
}

const REPORT_EVERY_MS = 200;
const IDLE = { status: 'idle', result: null, progress: 0, ms: 0, error: null } as const;

/**
 * Runs a plan in workers: at once if `eager`, and otherwise when `run` is first called. From then
 * on it runs again whenever the plan changes.
 */
export function useExperiment<Plan, Result>(
  plan: Plan | InputError,
  start: (plan: Plan) => Experiment<Result>,
  eager: boolean = false,
): ExperimentRun<Result> {
  const [presses, setPresses] = useState(Number(eager));
  const [report, setReport] = useState<Report<Result>>(IDLE);
  const [cancel, setCancel] = useState(() => () => {});
  const key = plan instanceof InputError ? null : JSON.stringify(plan);

  const begin = useStable((signal: AbortSignal, abort: () => void) => {
    if (plan instanceof InputError) return;
    const began = performance.now();
    const experiment = start(plan);
    const tell = (status: RunStatus, error: string | null = null): void => {
      const ms = performance.now() - began;
      setReport({
        status,
        error,
        ms,
        result: experiment.result(),
        progress: experiment.progress(),
      });
    };
    const end = (status: RunStatus, error?: string): void => {
      if (signal.aborted) return;
      abort();
      tell(status, error);
    };
    let told = 0;
    const timer = setInterval(() => {
      if (experiment.progress() !== told) tell('running');
      told = experiment.progress();
    }, REPORT_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    tell('running');
    setCancel(() => () => end('cancelled'));
    runExperiment(experiment, workerPool(signal)).then(
      () => end('done'),
      (error: unknown) =>
        end(
          'failed',
          say(
            {
              defaultMessage:
                'The experiment stopped because of an error. Try it again, perhaps with smaller boards. The browser said: {error}',
            },
            { error: String(error) },
          ),
        ),
    );
  });
  useEffect(() => {
    if (presses === 0) return undefined;
    const control = new AbortController();
    const abort = (): void => control.abort();
    begin(control.signal, abort);
    return abort;
  }, [key, presses, begin]);

  const shown: Report<Result> =
    plan instanceof InputError ? { ...IDLE, status: 'failed', error: plan.message } : report;
  return { ...shown, cancel, run: () => setPresses((count) => count + 1) };
}
