import { planClassification } from '../model/classification.ts';
import { RUN_STEPS } from '../model/settings.ts';
import { ClassificationExperiment } from '../index.ts';
import { type ExperimentPage, requestOf } from './experiment-page.ts';
import { BudgetSetting, TextSetting } from './settings.tsx';

export const classificationPage: ExperimentPage = {
  title: 'Classification',
  purpose: 'Every method in one table, with its cost as just measured.',
  fields: ['board', 'seed', 'max-steps'],
  check: (fields) => void planClassification(requestOf(fields)),
  form: () => (
    <>
      <TextSetting field="board" label="Board" otherwise="8x8" hint="A square board" />
      <TextSetting field="seed" label="Seed" otherwise="1" />
      <BudgetSetting otherwise={RUN_STEPS} />
    </>
  ),
  results: (fields, props) => <ClassificationExperiment {...requestOf(fields)} {...props} />,
};
