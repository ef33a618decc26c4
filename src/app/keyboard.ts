/** Whether a key press is for the browser or the focused control, and so is no shortcut. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  // A clicker sends the Page keys. It must step from here too, not change a setting.
  if (target.matches('input[type="text"], select, pre')) return !key.startsWith('Page');
  if (target.matches('textarea')) return true;
  return (key === ' ' || key === 'Enter') && target.matches('button, input, summary, a');
}

/**
 * A control that was worked with the mouse gives the focus back, or it would go on swallowing the
 * arrow keys and Space. One that was reached by keyboard keeps it.
 */
export function releaseFocusAfterPointer(): void {
  let byPointer = false;
  addEventListener('pointerdown', () => (byPointer = true), true);
  addEventListener('keydown', ({ key }) => key === 'Tab' && (byPointer = false), true);
  const release = (selector: string): void => {
    const focused = document.activeElement;
    if (!byPointer || !(focused instanceof HTMLElement)) return;
    if (focused.matches(selector) && !focused.closest('dialog, form')) focused.blur();
  };
  addEventListener('click', ({ detail }) => detail > 0 && release('a, button, [type="checkbox"]'));
  addEventListener('change', () => release('select'));
  // A menu or dialog hands the focus to its button as it closes.
  addEventListener('focusin', ({ relatedTarget }) => {
    if (
      relatedTarget instanceof Element &&
      relatedTarget.closest('dialog, [popover]') &&
      !document.activeElement?.closest('[popover]')
    )
      release('button');
  });
  addEventListener('keyup', ({ key }) => key === 'Enter' && release('input:not([aria-invalid])'));
}
