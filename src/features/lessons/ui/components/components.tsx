import type { MDXComponents } from 'mdx/types';
import type { ReactNode } from 'react';
import { Case } from './case.ts';
import { Diagram } from './diagram.tsx';
import { EXPERIMENTS } from './experiments.tsx';
import { Explorer } from './explorer.tsx';
import { Code, Show } from './linked.tsx';
import { OrderEditor } from './order-editor.tsx';
import { Program } from './program.tsx';
import { PuzzleView } from './puzzle-view.tsx';
import { Quiz, Reveal, Right, Wrong } from './quiz.tsx';
import { Race } from './race.tsx';
import { Run } from './run.tsx';
import { Term } from './term.tsx';
import { Trials } from './trials.tsx';
import { Untangle } from './untangle.tsx';

/** A wide listing scrolls, so it must take the focus. */
function Listing({ children }: { children?: ReactNode }): ReactNode {
  return (
    <pre className="mono" tabIndex={0}>
      {children}
    </pre>
  );
}

/** All that a lesson may use without importing it. docs/lessons.md describes each. */
export const LESSON_COMPONENTS: MDXComponents = {
  code: Code,
  pre: Listing,
  ...EXPERIMENTS,
  Case,
  Diagram,
  Explorer,
  OrderEditor,
  Program,
  Puzzle: PuzzleView,
  Quiz,
  Race,
  Reveal,
  Right,
  Run,
  Show,
  Term,
  Trials,
  Untangle,
  Wrong,
};
