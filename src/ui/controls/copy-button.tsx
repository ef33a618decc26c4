import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from './button.tsx';
import { VisuallyHidden } from './visually-hidden.tsx';
import shared from '../shared.module.css';

interface Props {
  readonly what: string;
  readonly text: () => string;
  readonly className?: string;
}

export function CopyButton({ what, text, className }: Props): ReactNode {
  const [result, setResult] = useState<'Copied' | 'Copying is blocked' | null>(null);
  useEffect(() => {
    if (result === null) return undefined;
    const timer = setTimeout(() => setResult(null), 2000);
    return () => clearTimeout(timer);
  }, [result]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setResult('Copied');
    } catch {
      setResult(copyBySelection(text()) ? 'Copied' : 'Copying is blocked');
    }
  };
  return (
    <Button small className={className} aria-live="polite" onClick={() => void copy()}>
      {result === 'Copied' ? <Check aria-hidden="true" /> : <Copy aria-hidden="true" />}
      {result ?? (
        <span>
          Copy<VisuallyHidden> {what}</VisuallyHidden>
        </span>
      )}
    </Button>
  );
}

/** A page served over plain HTTP, as on many school networks, has no clipboard API. */
function copyBySelection(text: string): boolean {
  const area = Object.assign(document.createElement('textarea'), {
    value: text,
    className: shared.visuallyHidden,
  });
  // Outside a modal dialog, nothing can be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  return copied;
}
