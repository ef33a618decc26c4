import { type ReactNode, useState } from 'react';
import { useLesson } from '../lesson-context.ts';

/** A word from the glossary, which gives its meaning in place when it is pressed. */
export function Term({ is, children }: { is?: string; children: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const meaning = useLesson().meaningOf(is ?? children);
  if (!meaning) throw new Error(`"${is ?? children}" is in no lesson’s terms.`);
  return (
    <>
      <button
        type="button"
        className="link term"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {children}
      </button>
      {open && <span className="term-meaning"> [{meaning}]</span>}
    </>
  );
}
