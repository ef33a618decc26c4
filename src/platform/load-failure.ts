const failures = new WeakSet<Error>();

/** Vite reports each part of the site that could not be fetched, before its import fails. */
export function watchLoadFailures(): void {
  addEventListener('vite:preloadError', ({ payload }) => failures.add(payload));
}

export function isLoadFailure(error: unknown): boolean {
  return error instanceof Error && failures.has(error);
}

/**
 * A browser remembers a failed import until the page is reloaded. It does not reload while the site
 * is out of reach, which would lose the parts that do work. Resolves to whether it could.
 */
export async function reloadIfReachable(): Promise<boolean> {
  const response = await fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).catch(
    () => null,
  );
  if (response?.ok) location.reload();
  return response?.ok ?? false;
}
