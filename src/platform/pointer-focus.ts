let byPointer = false;

/** Whether the user last reached a control with the mouse or a finger, rather than with Tab. */
export function usesPointer(): boolean {
  return byPointer;
}

/**
 * A control that was worked with the mouse gives the focus back, or it would go on swallowing the
 * arrow keys and Space. One that was reached by keyboard keeps it.
 */
export function releaseFocusAfterPointer(): void {
  addEventListener('pointerdown', () => (byPointer = true), true);
  addEventListener('keydown', ({ key }) => key === 'Tab' && (byPointer = false), true);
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

function release(selector: string): void {
  const focused = document.activeElement;
  if (!byPointer || !(focused instanceof HTMLElement)) return;
  if (focused.matches(selector) && !focused.closest('dialog, form')) focused.blur();
}
