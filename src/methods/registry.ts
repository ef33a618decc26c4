import type { MethodName } from '../core/method-options.ts';
import { colliniMethod } from './classical/collini-method.ts';
import { divideMethod } from './classical/divide-method.ts';
import { eulerMethod } from './classical/euler-method.ts';
import { rogetMethod } from './classical/roget-method.ts';
import { vandermondeMethod } from './classical/vandermonde-method.ts';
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
