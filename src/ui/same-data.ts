/** For `memo`, where props are a little plain data made afresh on each step. Handlers must be stable. */
export function sameData(before: object, after: object): boolean {
  return JSON.stringify(before) === JSON.stringify(after);
}
