import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { say } from '../../../../text/say.ts';
import { Card } from './card.tsx';

/** A lesson that has no experiment does not load the lab. */
function fromLab<Props extends object>(
  pick: (lab: typeof import('../../../lab/index.ts')) => ComponentType<Props>,
): ComponentType<Props> {
  const Experiment = lazy(async () => {
    const Loaded = pick(await import('../../../lab/index.ts'));
    return { default: ({ settings }: { settings: Props }) => <Loaded {...settings} /> };
  });
  return function Loading(settings: Props): ReactNode {
    return (
      <Suspense>
        <Experiment settings={settings} />
      </Suspense>
    );
  };
}

function inCard<Props extends object>(
  Experiment: ComponentType<Props>,
): ComponentType<Props & { title: string }> {
  return function ExperimentCard(props): ReactNode {
    return (
      <Card
        kind={say({ defaultMessage: 'Experiment', description: 'The kind of a card in a lesson' })}
        title={props.title}
        wide
      >
        <div>
          <Experiment {...props} />
        </div>
      </Card>
    );
  };
}

export const BareSurvey = fromLab((lab) => lab.SurveyExperiment);

/** The lab's experiments. Each takes a title, and the lab's own settings. */
export const EXPERIMENTS = {
  Survey: inCard(BareSurvey),
  Compare: inCard(fromLab((lab) => lab.CompareExperiment)),
  Orders: inCard(fromLab((lab) => lab.CensusExperiment)),
  Count: inCard(fromLab((lab) => lab.CountExperiment)),
  Classification: inCard(fromLab((lab) => lab.ClassificationExperiment)),
};
