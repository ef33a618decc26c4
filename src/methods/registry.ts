import type { MethodName } from '../core/method-options.ts';
import { colliniMethod } from './collini/collini-method.ts';
import { divideMethod } from './divide/divide-method.ts';
import { eulerMethod } from './euler/euler-method.ts';
import { rogetMethod } from './roget/roget-method.ts';
import { vandermondeMethod } from './vandermonde/vandermonde-method.ts';
import type { Method } from './method.ts';
import { searchMethod } from './search/search-method.ts';

export const METHODS: Readonly<Record<MethodName, Method>> = {
  warnsdorff: searchMethod('Warnsdorff', true),
  plain: searchMethod('Plain search', false),
  random: searchMethod('Random', false),
  'd-algorithm': searchMethod('D-algorithm', true),
  euler: eulerMethod,
  vandermonde: vandermondeMethod,
  collini: colliniMethod,
  roget: rogetMethod,
  divide: divideMethod,
};
