import type { MethodName } from '../core/problem.ts';
import type { Method } from './method.ts';
import { searchMethod } from './search/search-method.ts';

export const METHODS: Readonly<Record<MethodName, Method>> = {
  warnsdorff: searchMethod('Warnsdorff', true),
  plain: searchMethod('Plain search', false),
  random: searchMethod('Random', false),
  'd-algorithm': searchMethod('D-algorithm', true),
};
