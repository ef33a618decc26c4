/** Whether `later` is the same attempt as `earlier`, or that attempt carried on. */
export function continues<Attempt extends { readonly events: readonly unknown[] }>(
  later: Attempt,
  earlier: Attempt,
): boolean {
  return (
    JSON.stringify(later.events.slice(0, earlier.events.length)) === JSON.stringify(earlier.events)
  );
}
