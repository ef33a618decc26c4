import { useState } from 'react';
import type { Problem } from '../../../../core/problem.ts';
import { printProblem } from '../../../../methods/problems.ts';
import { linkTo } from '../../../../platform/address/address.ts';
import { lastAddressOf } from '../../../../platform/address/use-route.ts';
import { DEBUGGER_ADDRESS } from '../debugger-address.ts';
import { printBookmarks } from '../presentation-address.ts';

/** Makes links to the debugger that bring back the bookmarks which the user left there. */
export function useDebugLink(): (problem: Problem, step: number) => string {
  const [{ bookmarks, mark, show }] = useState(() => {
    const { view = DEBUGGER_ADDRESS.home() } = DEBUGGER_ADDRESS.read(lastAddressOf('debug'));
    return view.presentation;
  });
  return (problem, step) =>
    linkTo(
      'debug',
      { ...printProblem(problem), step, show, mark: mark + 1 },
      printBookmarks(bookmarks),
    );
}
