import { describe, expect, it } from 'vitest';
import { censusRecords, planCensus, startCensus } from '../../../src/features/lab/model/census.ts';
import {
  classificationRecords,
  planClassification,
} from '../../../src/features/lab/model/classification.ts';
import {
  compareRecords,
  countRecords,
  csvLines,
  type Experiment,
  planCompare,
  planCount,
  planSurvey,
  type Records,
  startCompare,
  startCount,
  startSurvey,
  surveyRecords,
} from '../../../src/features/lab/model/index.ts';
import { poolHere, runHere } from '../../support/lab.ts';

/** The CSV after the experiment's first part, as if it were cancelled there, and at its end. */
async function exportsOf<Result>(experiment: Experiment<Result>, records: (of: Result) => Records) {
  await experiment.parts.next().value(poolHere().runTask);
  const partial = [...csvLines(records(experiment.result()))];
  return { partial, whole: [...csvLines(records(await runHere(experiment)))] };
}

const EXPORTS = {
  survey: () => exportsOf(startSurvey(planSurvey({ board: 6 })), surveyRecords),
  comparison: () =>
    exportsOf(startCompare(planCompare({ methods: 'd-algorithm', sizes: '5,6' })), compareRecords),
  census: () => exportsOf(startCensus(planCensus({ board: '4x3' })), censusRecords),
  count: () => exportsOf(startCount(planCount({ board: '5x4', each: true })), countRecords),
  classification: () =>
    exportsOf(startCompare(planClassification({ board: 5, maxSteps: 99 })), classificationRecords),
};

describe('the CSV of a cancelled experiment', () => {
  it.each(Object.entries(EXPORTS))('marks the rows that a %s did not reach', async (_, run) => {
    const { partial, whole } = await run();
    expect(partial).toHaveLength(whole.length);
    expect(partial.join('')).toContain(',pending');
    expect(whole.join('')).not.toContain('pending');
    expect(partial[0].startsWith(whole[0].trim())).toBe(true);
    expect(new Set(partial.filter((line) => !line.includes('"')).map(commasIn)).size).toBe(1);
  });

  it('has no figures for what was not run', async () => {
    const survey = await EXPORTS.survey();
    expect([survey.partial[1], survey.partial[36]]).toEqual([
      survey.whole[1],
      'f1,pending,,,,,,,\n',
    ]);
    const census = await EXPORTS.census();
    expect(census.whole[0]).toBe('order,solved,starts\n');
    expect(census.partial[1]).toBe(census.whole[1].replace('\n', ',measured\n'));
    expect(census.partial).toContain('1 0 2 3 4 5 6 7,,6,pending\n');
  });
});

function commasIn(line: string) {
  return line.split(',').length;
}
