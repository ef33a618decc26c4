import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { say } from '../../text/say.ts';
import { Button } from './button.tsx';
import shared from '../shared.module.css';

interface Props {
  /** For a screen reader, which cannot see what stands beside the button: "Copy the program". */
  readonly label: string;
  readonly text: () => string;
  readonly className?: string;
}

const RESULTS = {
  copied: say({ defaultMessage: 'Copied' }),
  blocked: say({ defaultMessage: 'Copying is blocked' }),
};

export function CopyButton({ label, text, className }: Props): ReactNode {
  const [result, setResult] = useState<keyof typeof RESULTS | null>(null);
  useEffect(() => {
    if (result === null) return undefined;
    const timer = setTimeout(() => setResult(null), 2000);
    return () => clearTimeout(timer);
  }, [result]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setResult('copied');
    } catch {
      setResult(copyBySelection(text()) ? 'copied' : 'blocked');
    }
  };
  return (
    <Button
      small
      className={className}
      aria-live="polite"
      aria-label={result ? undefined : label}
      onClick={() => void copy()}
    >
      {result === 'copied' ? <Check aria-hidden="true" /> : <Copy aria-hidden="true" />}
      {result ? RESULTS[result] : say({ defaultMessage: 'Copy' })}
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
