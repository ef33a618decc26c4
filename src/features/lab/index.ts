export { CensusExperiment, type CensusProps } from './ui/experiments/census-experiment.tsx';
export {
  ClassificationExperiment,
  type ClassificationProps,
} from './ui/experiments/classification-experiment.tsx';
export { CompareExperiment, type CompareProps } from './ui/experiments/compare-experiment.tsx';
export { CountExperiment, type CountProps } from './ui/experiments/count-experiment.tsx';
export { SurveyExperiment, type SurveyProps } from './ui/experiments/survey-experiment.tsx';
