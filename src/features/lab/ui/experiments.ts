import { censusPage } from './census-page.tsx';
import { classificationPage } from './classification-page.tsx';
import { comparePage } from './compare-page.tsx';
import { countPage } from './count-page.tsx';
import type { ExperimentPage } from './experiment-page.ts';
import { surveyPage } from './survey-page.tsx';

export const EXPERIMENT_NAMES = ['survey', 'compare', 'orders', 'count', 'classification'] as const;
export type ExperimentName = (typeof EXPERIMENT_NAMES)[number];

export const EXPERIMENTS: Readonly<Record<ExperimentName, ExperimentPage>> = {
  survey: surveyPage,
  compare: comparePage,
  orders: censusPage,
  count: countPage,
  classification: classificationPage,
};
