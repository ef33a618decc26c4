import { parentPort } from 'node:worker_threads';
import { finish } from '../core/run.ts';
import { jobFor, type Task } from '../features/lab/model/index.ts';

parentPort?.on('message', (task: Task) => parentPort?.postMessage(finish(jobFor(task)), []));
