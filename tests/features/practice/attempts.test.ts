import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeAttempt } from '../../../src/features/practice/model/attempt-text.ts';
import type { AttemptRecord } from '../../../src/features/practice/model/attempt.ts';
import { taskInMode, tasksOf } from '../../../src/features/practice/model/recent-tasks.ts';
import { parseTask, parseTaskKey, taskKey } from '../../../src/features/practice/model/task.ts';

describe('describing an attempt', () => {
  it('replays the released progress file', () => {
    const { attempts } = JSON.parse(readFileSync('tests/fixtures/progress-v1.json', 'utf8'));
    const described = Object.entries<AttemptRecord>(attempts).map(([key, record]) => {
      const { title, progress } = describeAttempt(parseTaskKey(key), record);
      return `${title}: ${progress}`;
    });
    expect(described).toMatchInlineSnapshot(`
      [
        "Warnsdorff’s rule on 5×5 from a1, 5 moves: 1 of 5 moves made. Right on the first try: 2 of 3.",
        "Free play on 5×5 from a1: 3 of 25 squares visited.",
        "Warm-up on 5×5: 4 of 25 squares filled in. Right on the first try: 1 of 1.",
        "Backtracking on 5×5 from a1, 5 positions, seed 1: 0 of 5 positions predicted. Right on the first try: 1 of 1.",
      ]
    `);
  });

  it('tells apart tasks that differ only in their tie rule or their first position', () => {
    const titles = [
      {},
      { tie: 'order' },
      { tie: 'pohl' },
      { path: 'a1,b3' },
      { path: 'a1,c2' },
    ].map((fields) => describeAttempt(parseTask(fields), { events: [] }).title);
    expect(new Set(titles).size).toBe(5);
  });

  it('says that a whole tour is finished', () => {
    expect(
      describeAttempt(parseTask({ moves: 'all' }), { events: [{ type: 'AUTO', moves: 24 }] }),
    ).toEqual({
      title: 'Warnsdorff’s rule on 5×5 from a1, the whole tour',
      progress: 'Finished. 25 of 25 squares visited.',
      finished: true,
    });
  });

  it('has nothing to replay on a board that never backtracks', () => {
    const task = parseTask({ mode: 'backtracking', board: '2' });
    expect(describeAttempt(task, { events: [{ type: 'HINT' }] }).progress).toBe(
      '0 of 5 positions predicted.',
    );
  });
});

describe('a mode’s tab', () => {
  const wholeTour = 'mode=warnsdorff&board=5x5&start=c3&moves=all';
  const recent = tasksOf([
    'mode=warnsdorff&board=8x8&start=a1&moves=5',
    'mode=nonsense',
    wholeTour,
    'mode=warnsdorff&board=5x5&start=a1&moves=5',
    wholeTour,
  ]);

  it('passes over keys that are repeated or name no task', () => {
    expect(recent).toHaveLength(3);
  });

  it('returns to the latest work in that mode on this board', () => {
    expect(taskKey(taskInMode(parseTask({ mode: 'warmup' }), 'warnsdorff', recent))).toBe(
      wholeTour,
    );
  });

  it('otherwise opens a new task on this board and start', () => {
    const present = parseTask({ mode: 'free', board: '6', start: 'b2' });
    expect(taskKey(taskInMode(present, 'warnsdorff', recent))).toBe(
      'mode=warnsdorff&board=6x6&start=b2&moves=5',
    );
  });
});
