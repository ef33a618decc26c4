import { afterEach, describe, expect, it, vi } from 'vitest';
import { serve } from '../../src/platform/workers/serve.ts';
import { workerHost } from '../../src/platform/workers/worker-host.ts';

function* countTo(last: number) {
  for (let number = 1; number <= Math.abs(last); number++) yield number;
  if (last < 0) throw new RangeError('out of memory');
  return `counted to ${last}`;
}

const started = [];
afterEach(() => {
  vi.useRealTimers();
  for (const worker of started.splice(0)) worker.terminate();
});

/** A worker on this thread: one end of a channel, with `script` at the other. */
function workerOf(script) {
  const { port1, port2 } = new MessageChannel();
  const worker = Object.assign(port1, { terminate: vi.fn<() => void>(() => port1.close()) });
  started.push(worker);
  script(port2, worker);
  return worker;
}

const WORKERS = {
  works: () => workerOf((page) => serve(countTo, page)),
  'is refused': () => {
    throw new Error('Workers are not allowed here.');
  },
  'does not load': () =>
    workerOf((_, worker) => setTimeout(() => worker.dispatchEvent(new Event('error')))),
};

function outcomeOf(host, input) {
  const progress = [];
  return new Promise((resolve) =>
    host.run(input, {
      onProgress: (number) => progress.push(number),
      onDone: (result) => resolve({ progress: [...progress], result }),
      onError: (error) => resolve({ error: `${error.name}: ${error.message}` }),
    }),
  );
}

describe.each(Object.entries(WORKERS))('when the worker %s', (name, startWorker) => {
  it('reports all the progress in order, and then the result', async () => {
    const onPage = vi.fn<typeof countTo>(countTo);
    expect(await outcomeOf(workerHost(onPage, startWorker), 4)).toEqual({
      progress: [1, 2, 3, 4],
      result: 'counted to 4',
    });
    expect(onPage).toHaveBeenCalledTimes(name === 'works' ? 0 : 1);
  });

  it('passes on an error of the work, and does not try again', async () => {
    const onPage = vi.fn<typeof countTo>(countTo);
    expect(await outcomeOf(workerHost(onPage, startWorker), -4)).toEqual({
      error: 'RangeError: out of memory',
    });
    expect(onPage).toHaveBeenCalledTimes(name === 'works' ? 0 : 1);
  });

  it('says nothing more once it is cancelled', async () => {
    const host = workerHost(countTo, startWorker);
    const heard = [];
    const cancel = host.run(4, {
      onProgress: (number) => heard.push(number) === 2 && cancel(),
      onDone: (result) => heard.push(result),
      onError: (error) => heard.push(error),
    });
    await vi.waitUntil(() => heard.length > 0);
    await outcomeOf(host, 4);
    expect(heard).toEqual([1, 2]);
    expect(started[0]?.terminate.mock.calls.length).toBe(name === 'is refused' ? undefined : 1);
  });
});

it('gives each run under way a worker, uses them again, and ends them when they stay idle', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const host = workerHost(countTo, WORKERS.works);
  await Promise.all([outcomeOf(host, 1), outcomeOf(host, 2)]);
  expect(await outcomeOf(host, 3)).toMatchObject({ result: 'counted to 3' });
  const ends = () => started.map(({ terminate }) => terminate.mock.calls.length);
  expect(ends()).toEqual([0, 0]);
  vi.runAllTimers();
  expect(ends()).toEqual([1, 1]);
});

it('leaves workers alone for a while after one breaks', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const host = workerHost(countTo, WORKERS['does not load']);
  await outcomeOf(host, 1);
  await outcomeOf(host, 1);
  expect(started).toHaveLength(1);
  vi.advanceTimersByTime(60_000);
  await outcomeOf(host, 1);
  expect(started).toHaveLength(2);
});
