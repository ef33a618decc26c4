import { useEffect, useState } from 'react';
import { linkTo, routeOf } from './address.ts';
import { keepOverReload } from './reload.ts';
import type { RouteName } from './routes.ts';

const lastAddresses = new Map<RouteName, string>();

/** Where the user left that page, so that looking at another does not lose their place. */
export function lastAddressOf(route: RouteName): string {
  return lastAddresses.get(route) ?? linkTo(route);
}

/** Call once. While Side by side is open, the debugger's last address is all that holds the bookmarks. */
export function keepLastAddresses(): void {
  const kept = keepOverReload('last-addresses', () => [...lastAddresses.values()].join('\n'));
  for (const hash of kept ? kept.split('\n') : []) lastAddresses.set(routeOf(hash), hash);
}

export function useRoute(): RouteName {
  const [route, setRoute] = useState(() => routeOf(location.hash));
  useEffect(() => {
    const changed = ({ oldURL }: HashChangeEvent): void => {
      const { hash } = new URL(oldURL);
      if (hash !== '') lastAddresses.set(routeOf(hash), hash);
      setRoute(routeOf(location.hash));
    };
    addEventListener('hashchange', changed);
    return () => removeEventListener('hashchange', changed);
  }, []);
  return route;
}
