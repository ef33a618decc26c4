import { parseOrder } from '../../../core/fields.ts';
import { MOVE_CODES } from '../../../core/moves.ts';
import { say } from '../../../text/say.ts';
import { planCensus } from '../model/census.ts';
import { CensusExperiment } from '../index.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { TextSetting } from './settings.tsx';

export const censusPage: ExperimentPage = {
  title: say({ defaultMessage: 'Move orders' }),
  purpose: say({
    defaultMessage:
      'Try all 40,320 move orders on one board, with Warnsdorff’s rule and no backtracking.',
  }),
  fields: ['board', 'order'],
  check({ board, order }) {
    planCensus({ board });
    parseOrder(order ?? MOVE_CODES);
  },
  form: () => (
    <>
      <TextSetting
        field="board"
        label={say({ defaultMessage: 'Board' })}
        otherwise="8x8"
        hint={say({ defaultMessage: 'Columns x rows' })}
      />
      <TextSetting
        field="order"
        label={say({ defaultMessage: 'Your order' })}
        otherwise={MOVE_CODES.join('')}
        hint={say({ defaultMessage: 'The move codes 0 to 7, each once' })}
      />
    </>
  ),
  results: ({ board, order }, props) => <CensusExperiment board={board} order={order} {...props} />,
};
