import { parseChoice } from '../../../core/fields.ts';
import { TIE_NAMES } from '../../../core/problem.ts';
import type { MethodName } from '../../../methods/registry.ts';
import {
  COMPARE_DEFAULTS,
  LARGEST_FULL_SIDE,
  planCompare,
  SAMPLE_SIZE,
} from '../model/compare-plan.ts';
import { TIE_WORDS } from '../../../methods/search/tie-words.ts';
import { AVERAGES, isCost, MEASURE_TITLES, MEASURES } from '../model/measures.ts';
import { itemsOf, RUN_STEPS } from '../model/settings.ts';
import { AXES } from './charts/compare-chart.tsx';
import { DEFAULT_VIEW } from './experiments/compare-experiment.tsx';
import { GUIDE_NAMES, GUIDES } from './charts/guides.ts';
import { CompareExperiment } from '../index.ts';
import { type ExperimentPage, requestOf } from './experiment-page.ts';
import {
  METHOD_CHOICES,
  METHOD_FIELDS,
  methodNamed,
  MethodSettings,
  takenBy,
  withoutIdle,
} from './method-settings.tsx';
import {
  BudgetSetting,
  ChoiceSetting,
  type Fields,
  ListSetting,
  optionsOf,
  TextSetting,
} from './settings.tsx';

const AXES_TITLES = { linear: 'linear', log: 'log cost', 'log-log': 'log cost and size' };

function methodsIn({ methods = COMPARE_DEFAULTS.methods }: Fields): MethodName[] {
  return itemsOf('methods', methods).flatMap((name) => methodNamed(name) ?? []);
}

export const comparePage: ExperimentPage = {
  title: 'Compare',
  purpose: 'Measure methods over a range of sizes.',
  fields: [
    'methods',
    'ties',
    'sizes',
    'starts',
    'seeds',
    'max-steps',
    ...METHOD_FIELDS,
    'measure',
    'average',
    'axes',
    'guides',
  ],
  check: (fields) => void planCompare(requestOf(fields)),
  edited: (fields, change) =>
    'methods' in change ? withoutIdle(fields, methodsIn(fields)) : fields,
  form(fields) {
    const methods = methodsIn(fields);
    const measure = MEASURES.find((name) => name === fields.measure) ?? DEFAULT_VIEW.measure;
    return (
      <>
        <ListSetting
          field="methods"
          label="Methods"
          otherwise={COMPARE_DEFAULTS.methods}
          options={METHOD_CHOICES}
        />
        {takenBy(methods).has('ties') && (
          <ListSetting
            field="ties"
            label="Warnsdorff’s ties"
            otherwise="order"
            options={optionsOf(TIE_NAMES, (tie) => TIE_WORDS[tie].title)}
          />
        )}
        <TextSetting
          field="sizes"
          label="Sizes"
          otherwise={COMPARE_DEFAULTS.sizes}
          hint="8, 5..12 or 10..100:10"
        />
        <BudgetSetting otherwise={RUN_STEPS} />
        <hr />
        <ChoiceSetting
          field="measure"
          label="Measure"
          otherwise={DEFAULT_VIEW.measure}
          options={optionsOf(MEASURES, (name) => MEASURE_TITLES[name])}
        />
        {(isCost(measure) || measure === 'time') && (
          <ChoiceSetting
            field="axes"
            label="Axes"
            otherwise={DEFAULT_VIEW.axes}
            options={optionsOf(AXES, (name) => AXES_TITLES[name])}
          />
        )}
        {isCost(measure) && (
          <>
            <ChoiceSetting
              field="average"
              label="Average"
              otherwise={DEFAULT_VIEW.average}
              options={optionsOf(AVERAGES, String)}
            />
            <ListSetting
              field="guides"
              label="Guide curves"
              otherwise={DEFAULT_VIEW.guides.join(',')}
              options={optionsOf(GUIDE_NAMES, (name) => GUIDES[name].title)}
            />
          </>
        )}
        <hr />
        <ChoiceSetting
          field="starts"
          label="Starts"
          otherwise="sample"
          options={[
            ['sample', `${SAMPLE_SIZE} past ${LARGEST_FULL_SIDE}×${LARGEST_FULL_SIDE}`],
            ['all', 'every one'],
          ]}
        />
        <TextSetting field="seeds" label="Seeds to try" otherwise={COMPARE_DEFAULTS.seeds} />
        <MethodSettings methods={methods} />
      </>
    );
  },
  results: ({ measure, average, axes, guides, ...fields }, props) => (
    <CompareExperiment
      {...requestOf(fields)}
      {...props}
      measure={parseChoice('measure', measure ?? DEFAULT_VIEW.measure, MEASURES)}
      average={parseChoice('average', average ?? DEFAULT_VIEW.average, AVERAGES)}
      axes={parseChoice('axes', axes ?? DEFAULT_VIEW.axes, AXES)}
      guides={itemsOf('guides', guides ?? DEFAULT_VIEW.guides).map((name) =>
        parseChoice('guides', name, GUIDE_NAMES),
      )}
    />
  ),
};
