import { useEffect, useState } from 'react';
import { linkTo, routeOf } from './address.ts';
import type { RouteName } from './routes.ts';

const lastAddresses = new Map<RouteName, string>();

/** Where the user left that page, so that looking at another does not lose their place. */
export function lastAddressOf(route: RouteName): string {
  return lastAddresses.get(route) ?? linkTo(route);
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
