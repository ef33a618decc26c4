import { parseChoice } from '../../../core/fields.ts';
import { LIMITS } from '../../../core/limits.ts';
import { planCount } from '../model/count.ts';
import { COUNT_BOARD, COUNT_VIEWS } from './experiments/count-experiment.tsx';
import { CountExperiment } from '../index.ts';
import { type ExperimentPage, requestOf } from './experiment-page.ts';
import {
  BudgetSetting,
  ChoiceSetting,
  type Fields,
  SwitchSetting,
  TextSetting,
} from './settings.tsx';

/** With no start, the page counts from each. */
function countRequest(fields: Fields): Fields {
  const start = fields.start || undefined;
  const board = fields.board ?? COUNT_BOARD;
  return { ...requestOf(fields), board, start, each: start ? '0' : '1' };
}

export const countPage: ExperimentPage = {
  title: 'Count',
  purpose: 'Count the tours exactly, and those that obey Warnsdorff’s rule at every move.',
  fields: ['board', 'start', 'closed', 'max-steps', 'show'],
  check: (fields) => void planCount(countRequest(fields)),
  form: () => (
    <>
      <TextSetting field="board" label="Board" otherwise={COUNT_BOARD} hint="Columns x rows" />
      <TextSetting field="start" label="Start" otherwise="" hint="Every start" />
      <SwitchSetting field="closed" label="Closed" otherwise="0" />
      <BudgetSetting otherwise={LIMITS.commandSteps} />
      <hr />
      <ChoiceSetting
        field="show"
        label="Show"
        otherwise="tours"
        options={[
          ['tours', 'All tours'],
          ['warnsdorff', 'Warnsdorff’s tours'],
        ]}
      />
    </>
  ),
  results: ({ show = 'tours', ...fields }, props) => (
    <CountExperiment
      {...countRequest(fields)}
      {...props}
      show={parseChoice('show', show, COUNT_VIEWS)}
    />
  ),
};
