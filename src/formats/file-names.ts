/** Puts student2 before student10. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true })
  .compare;

/** What an archive or a file manager leaves in a folder of submissions. */
export function isClutter(name: string): boolean {
  return /^(?:\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name);
}
