import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

interface Props extends Omit<ComponentProps<'input'>, 'value'> {
  readonly value: string;
  /** Holds its text still while it has the focus. */
  readonly freezes?: boolean;
  /** Called on Enter or on leaving. False refuses the text, to be corrected in place. */
  readonly onCommit: (text: string) => boolean;
}

/** An input that shows the true value except while it is being edited. */
export function TextField({ value, onCommit, freezes, ...input }: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; refused: boolean; typed: boolean } | null>(
    null,
  );
  useBlurOnClick(draft?.typed ?? false);
  const commit = (): void => {
    if (!draft?.typed || draft.refused) return;
    const accepted = draft.text === value || onCommit(draft.text);
    setDraft(accepted ? null : { ...draft, refused: true });
  };
  return (
    <input
      type="text"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={draft?.text ?? value}
      aria-invalid={draft?.refused || undefined}
      onChange={({ target }) => setDraft({ text: target.value, refused: false, typed: true })}
      onFocus={({ target }) => {
        // A value that went on changing, as the step does in play, would undo the selection.
        if (freezes) setDraft({ text: value, refused: false, typed: false });
        target.select();
      }}
      onBlur={() => {
        commit();
        setDraft(null);
      }}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(null);
      }}
      {...input}
    />
  );
}

/**
 * Leaving a field may move things on the page. If that happened as a button went down, the button
 * could be gone from under the pointer as it came up. So the field keeps the focus until the click.
 */
function useBlurOnClick(isEdited: boolean): void {
  useEffect(() => {
    if (!isEdited) return undefined;
    const listening = new AbortController();
    const listener = (event: Event): void => {
      // A tab acts as it goes down, so it cannot be missed.
      const control =
        event.target instanceof Element && event.target.closest('a, button:not([role="tab"])');
      if (!control) return;
      const field = document.activeElement;
      if (event.type === 'mousedown') event.preventDefault();
      else if (field instanceof HTMLInputElement) {
        flushSync(() => field.blur());
        // A refusal may take a link off the page, and the browser would still follow it.
        if (!control.isConnected) event.preventDefault();
      }
    };
    for (const type of ['mousedown', 'click']) {
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [isEdited]);
}
