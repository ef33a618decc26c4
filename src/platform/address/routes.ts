import { useEffect, useState } from 'react';
import { splitAddress } from './address-bar.ts';

export const NAVIGATION = [
  ['debug', 'Debugger'],
  ['practice', 'Practice'],
  ['lessons', 'Lessons'],
  ['lab', 'Lab'],
  ['check', 'Check'],
  ['solve', 'Just solve it'],
  ['teach', 'Teach'],
] as const;

/** Pages that are reached from another page, which the header marks in their place. */
const INNER_PAGES = [
  ['versus', 'Side by side', 'debug'],
  ['worksheet', 'Worksheets', 'teach'],
  ['assignment', 'Assignment', 'practice'],
] as const;

const PAGES = [...NAVIGATION, ...INNER_PAGES];

export type PageName = (typeof PAGES)[number][0];

export function titleOf(page: PageName): string {
  return PAGES.find(([name]) => name === page)?.[1] ?? '';
}

export function parentOf(page: PageName): PageName | undefined {
  return INNER_PAGES.find(([name]) => name === page)?.[2];
}

const lastAddresses = new Map<PageName, string>();

/** The debugger takes any route that is not another page's, and reports it if it is not its own. */
function pageOf(hash: string): PageName {
  const route = splitAddress(hash).route.replace(/^lessons\/.*/s, 'lessons');
  return PAGES.find(([name]) => name === route)?.[0] ?? 'debug';
}

/** Where the user left that page, so that looking at another does not lose their place. */
export function addressOf(page: PageName): string {
  return lastAddresses.get(page) ?? `#/${page}`;
}

export function usePage(): PageName {
  const [page, setPage] = useState(() => pageOf(location.hash));
  useEffect(() => {
    const changed = ({ oldURL }: HashChangeEvent): void => {
      const { hash } = new URL(oldURL);
      if (hash !== '') lastAddresses.set(pageOf(hash), hash);
      setPage(pageOf(location.hash));
    };
    addEventListener('hashchange', changed);
    return () => removeEventListener('hashchange', changed);
  }, []);
  return page;
}
