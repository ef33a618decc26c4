import type { Problem } from '../core/problem.ts';
import { colliniMethod } from './collini/collini-method.ts';
import { divideMethod } from './divide/divide-method.ts';
import { eulerMethod } from './euler/euler-method.ts';
import type { Method } from './method.ts';
import { rogetMethod } from './roget/roget-method.ts';
import { SEARCH_METHODS } from './search/search-methods.ts';
import { vandermondeMethod } from './vandermonde/vandermonde-method.ts';

/** Every method, by the name that problems give it, in the order of the menus. */
export const METHODS = {
  ...SEARCH_METHODS,
  euler: eulerMethod,
  vandermonde: vandermondeMethod,
  collini: colliniMethod,
  roget: rogetMethod,
  divide: divideMethod,
} as const satisfies Record<string, Method>;

export type MethodName = keyof typeof METHODS;

function isMethodName(name: string): name is MethodName {
  return Object.hasOwn(METHODS, name);
}

export const METHOD_NAMES: readonly MethodName[] = Object.keys(METHODS).filter(isMethodName);

export function methodNameOf({ method }: Pick<Problem, 'method'>): MethodName {
  if (!isMethodName(method)) throw new Error(`There is no method ${method}.`);
  return method;
}

export function methodOf(problem: Pick<Problem, 'method'>): Method {
  return METHODS[methodNameOf(problem)];
}
