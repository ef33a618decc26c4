import { type ReactNode, useState } from 'react';
import { LinkButton } from '../../../../ui/controls/button.tsx';
import { useLesson } from '../lesson-context.ts';
import styles from './term.module.css';

/** A word from the glossary, which gives its meaning in place when it is pressed. */
export function Term({ is, children }: { is?: string; children: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const meaning = useLesson().meaningOf(is ?? children);
  if (!meaning) throw new Error(`"${is ?? children}" is in no lesson’s terms.`);
  return (
    <>
      <LinkButton variant="term" aria-expanded={open} onClick={() => setOpen(!open)}>
        {children}
      </LinkButton>
      {open && <span className={styles.termMeaning}> [{meaning}]</span>}
    </>
  );
}
