import { withSession } from '../storage/session.ts';

/**
 * Call once for each name, as the page loads. After a reload it returns what `latest` gave just
 * before. After any other load, or with storage blocked, it returns null.
 */
export function keepOverReload(name: string, latest: () => string): string | null {
  // Frames share their storage, so one would be given another's text.
  if (window !== window.top) return null;
  const key = `knightstep.${name}`;
  addEventListener('pagehide', () => withSession((session) => session.setItem(key, latest())));
  return withSession((session) => {
    const kept = session.getItem(key);
    session.removeItem(key);
    const [navigation] = performance.getEntriesByType('navigation');
    const reloaded =
      navigation instanceof PerformanceNavigationTiming && navigation.type === 'reload';
    return reloaded ? kept : null;
  });
}
