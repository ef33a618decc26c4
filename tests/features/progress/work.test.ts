import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/core/run.ts';
import { homeworkKey } from '../../../src/features/classroom/model/index.ts';
import {
  describeImport,
  describeProgress,
} from '../../../src/features/progress/model/progress-text.ts';
import {
  type Attempt,
  mergeWork,
  rivalsIn,
  switchTo,
  type Work,
} from '../../../src/features/progress/model/work.ts';
import { SEED } from '../../support/problems.ts';
import { faultless, set } from '../../support/pupil.ts';

/** "a:12" is an attempt at the task a, in which 1 and then 2 were answered. */
function attempt(text: string): Attempt {
  const [key, answers] = text.split(':');
  return {
    kind: 'practice',
    key,
    events: Array.from(answers, (digit) => ({ type: 'NUMBER', value: Number(digit) })),
  };
}
const textOf = ({ key, events }: Attempt) =>
  `${key}:${events.map((event) => ('value' in event ? event.value : '')).join('')}`;
const work = (...texts: string[]): Work => ({ inUse: texts.map(attempt), spares: [] });
const all = ({ inUse, spares }: Work) => [...inUse, ...spares].map(textOf);

test('an import adds, carries on or keeps both, and says which', () => {
  const { work: merged, changes } = mergeWork(
    work('a:1', 'b:12', 'c:123', 'd:1'),
    work('a:12', 'b:1', 'c:2', 'd:1', 'e:1', 'f:'),
  );
  expect(merged.inUse.map(textOf)).toEqual(['a:12', 'b:12', 'c:123', 'd:1', 'e:1']);
  expect(merged.spares).toEqual([{ ...attempt('c:2'), from: 'file' }]);
  expect(changes.map((change) => `${change.attempt.key} ${change.outcome}`)).toEqual([
    'a carriedOn',
    'c keptBoth',
    'e added',
  ]);
  expect(describeImport({ changes, answers: 2, damaged: 0 })).toBe(
    'Imported 1 attempt. 1 attempt had gone further in the file, so it was brought up to date. 1 attempt in the file differs from your work here. Both versions are kept. Added 2 answers to the lessons.',
  );
});

test('a choice touches one task, and can be changed back', () => {
  const merged = mergeWork(work('a:123', 'b:1'), work('a:2', 'b:2')).work;
  const chosen = switchTo(merged, merged.spares[0]);
  expect(rivalsIn(chosen).map(({ inUse, spares }) => [inUse, ...spares].map(textOf))).toEqual([
    ['b:1', 'b:2'],
    ['a:2', 'a:123'],
  ]);
  expect(switchTo(chosen, chosen.spares[1]).inUse.map(textOf)).toEqual(['b:1', 'a:123']);
});

test('no run of imports and choices loses an answer, and a second import changes nothing', () => {
  const file = fc.uniqueArray(fc.stringMatching(/^[ab]:[12]{1,3}$/), {
    selector: (text) => text[0],
  });
  fc.assert(
    fc.property(fc.array(fc.oneof(file, fc.nat())), (acts) => {
      let here = work();
      for (const act of acts) {
        if (typeof act !== 'number') {
          here = mergeWork(here, work(...act)).work;
        } else if (here.spares.length > 0)
          here = switchTo(here, here.spares[act % here.spares.length]);
      }
      const files = acts.filter((act) => typeof act !== 'number');
      const moved = mergeWork(work(), here).work;
      for (const kept of [here, moved])
        expect(
          files.flat().filter((text) => !all(kept).some((each) => each.startsWith(text))),
        ).toEqual([]);
      expect(files.flatMap((texts) => mergeWork(here, work(...texts)).changes)).toEqual([]);
    }),
    { seed: SEED },
  );
});

test('each side of a piece of homework is marked on the student’s own variant', () => {
  const { events, ...homework } = faultless(
    set({ title: 'Week 3', board: '5x5', moves: '4', skip: 'reach,rate' }),
    'José Núñez',
  );
  const key = homeworkKey(homework);
  const sides = [events, events.slice(0, 1)].map((made): Attempt => ({
    kind: 'homework',
    key,
    events: made,
  }));
  expect(finish(describeProgress(sides))).toEqual([
    'Answered 4 of 4 questions, with 4 right on the first try.',
    'Answered 1 of 4 questions, with 1 right on the first try.',
  ]);
});
