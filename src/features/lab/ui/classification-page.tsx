import { say } from '../../../text/say.ts';
import { planClassification } from '../model/classification.ts';
import { RUN_STEPS } from '../model/settings.ts';
import { ClassificationExperiment } from '../index.ts';
import { type ExperimentPage, requestOf } from './experiment-page.ts';
import { BudgetSetting, TextSetting } from './settings.tsx';

export const classificationPage: ExperimentPage = {
  title: say({ defaultMessage: 'Classification' }),
  purpose: say({
    defaultMessage: 'See every method in one table, and measure what each one costs.',
  }),
  fields: ['board', 'seed', 'max-steps'],
  check: (fields) => void planClassification(requestOf(fields)),
  form: () => (
    <>
      <TextSetting
        field="board"
        label={say({ defaultMessage: 'Board' })}
        otherwise="8x8"
        hint={say({ defaultMessage: 'A square board' })}
      />
      <TextSetting field="seed" label={say({ defaultMessage: 'Seed' })} otherwise="1" />
      <BudgetSetting otherwise={RUN_STEPS} />
    </>
  ),
  results: (fields, props) => <ClassificationExperiment {...requestOf(fields)} {...props} />,
};
