/** Whether a key press is for the browser or the focused control, and so is no shortcut. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  // A one-line field has no use for the Page keys, so a clicker still works from there.
  if (target.matches('input[type="text"]')) return !key.startsWith('Page');
  if (target.matches('select, textarea, pre')) return true;
  return (key === ' ' || key === 'Enter') && target.matches('button, input, summary, a');
}

/**
 * A control that was worked with the mouse gives the focus back, or it would go on swallowing the
 * arrow keys and Space. One that was reached by keyboard keeps it.
 */
export function releaseFocusAfterPointer(): void {
  let byPointer = false;
  addEventListener('pointerdown', () => (byPointer = true), true);
  addEventListener('keydown', () => (byPointer = false), true);
  const release = (selector: string) => (): void => {
    const focused = document.activeElement;
    if (!byPointer || !(focused instanceof HTMLElement) || focused.closest('dialog, form')) return;
    if (focused.matches(selector)) focused.blur();
  };
  addEventListener('click', release('button:not([popovertarget]), [type="checkbox"]'));
  addEventListener('change', release('select'));
}
