import { Check, CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reply } from '../../model/puzzles/puzzle.ts';
import { useLesson } from '../lesson-context.ts';
import './card.css';

interface Props {
  /** What the reader is to do with it: "Watch", "Try it". */
  readonly kind: string;
  readonly title: string;
  /** The id of a checked question. */
  readonly id?: string;
  readonly board?: ReactNode;
  readonly footer?: ReactNode;
  readonly children?: ReactNode;
}

/** The frame that every figure and question shares. */
export function Card({ kind, title, id, board, footer, children }: Props): ReactNode {
  const solved = useLesson().solved.includes(id ?? '');
  return (
    <figure
      className="card"
      aria-label={title}
      data-question={id}
      data-solved={solved || undefined}
    >
      <figcaption>
        <span className="card-kind">{kind}</span> <b>{title}</b>
        {solved && (
          <span className="card-done">
            <Check aria-hidden="true" /> Done
          </span>
        )}
      </figcaption>
      <div className="card-body">
        {board}
        {children && <div className="card-side">{children}</div>}
      </div>
      {footer && <div className="card-footer">{footer}</div>}
    </figure>
  );
}

/** It is always in the page, so that a screen reader hears each new reply. */
export function Feedback(props: { verdict?: Reply['verdict']; children?: ReactNode }): ReactNode {
  const { verdict, children } = props;
  return (
    <div className="feedback" role="status" data-verdict={verdict}>
      {verdict === 'right' && <CircleCheck role="img" aria-label="Right." />}
      {verdict === 'wrong' && <CircleX role="img" aria-label="Not right." />}
      {verdict && <div>{children}</div>}
    </div>
  );
}
