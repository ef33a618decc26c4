let hasAsked = false;

/** Asks the browser, once a page, not to clear this site's storage by itself. It may refuse. */
export function askToKeepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page served over plain HTTP has no storage manager.
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** Safari, and every browser on an iPhone or iPad, may clear a site that is unused for seven days. */
export function mayClearAfterAWeek(): boolean {
  return navigator.vendor.startsWith('Apple');
}
