import { finish } from '../../../core/run.ts';
import { jobFor, type Task } from '../model/jobs.ts';

// The page cancels by terminating the worker, so the job need never pause.
addEventListener('message', ({ data }: MessageEvent<Task>) => postMessage(finish(jobFor(data))));
