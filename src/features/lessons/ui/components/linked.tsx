import { createContext, type ReactNode, use, useId, useRef, useState } from 'react';
import type { Board } from '../../../../core/board.ts';
import { parseSquare, parseSquares } from '../../../../core/fields.ts';
import { attempt, InputError } from '../../../../core/input-error.ts';
import { classes } from '../../../../ui/classes.ts';
import { linesIn } from '../../model/drawing.ts';
import { type Figure, rings } from '../../../../methods/figure.ts';
import { say } from '../../../../text/say.ts';
import { PhraseView } from '../../../../ui/panels/narration-view.tsx';
import { PointingContext, usePointingRoot } from '../../../../ui/pointing.ts';
import shared from '../../../../ui/shared.module.css';
import proseStyles from '../prose.module.css';
import styles from './linked.module.css';

interface Light {
  readonly id: string;
  readonly figure: Figure;
}

interface Link {
  readonly board: Board;
  /** What the phrase that is pointed at or pressed draws on the board. */
  readonly lit: Light | null;
  readonly pressed: string | null;
  readonly point: (light: Light | null) => void;
  readonly press: (light: Light, step: number | undefined) => void;
}

const LinkContext = createContext<Link | null>(null);

export function useLitFigure(): Figure | undefined {
  return use(LinkContext)?.lit?.figure;
}

interface LinkedProps {
  readonly board: Board;
  readonly figure: ReactNode;
  readonly onSeek?: (step: number) => void;
  /** A pressed phrase is let go when this changes to other than its own step. */
  readonly step?: number;
  /** The text that goes with the figure. */
  readonly children?: ReactNode;
}

/** A figure, and the text whose phrases light its squares or move it to a step. */
export function Linked({ board, figure, onSeek, step, children }: LinkedProps): ReactNode {
  const [pointing, handlers] = usePointingRoot();
  const [pointed, point] = useState<Light | null>(null);
  const [held, hold] = useState<(Light & { step: number | undefined }) | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const pressed = held?.step === step ? held : null;
  const press: Link['press'] = (light, to) => {
    hold(pressed?.id === light.id && to === undefined ? null : { ...light, step: to ?? step });
    point(null);
    if (to !== undefined) onSeek?.(to);
    root.current?.querySelector('[data-lesson-board]')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <PointingContext value={pointing}>
      <LinkContext
        value={{ board, lit: pointed ?? pressed, pressed: pressed?.id ?? null, point, press }}
      >
        <div ref={root} className={proseStyles.prose} data-linked {...handlers}>
          {figure}
          {children}
        </div>
      </LinkContext>
    </PointingContext>
  );
}

interface ShowProps {
  /** Squares to outline. */
  readonly squares?: string;
  /** Squares to join in order. A bar separates one line from the next. */
  readonly path?: string;
  /** The step to which a press moves a Run. */
  readonly step?: string;
  readonly children: ReactNode;
}

/** A phrase that acts on the figure whose text it is in. */
export function Show({ squares = '', path = '', step, children }: ShowProps): ReactNode {
  const link = use(LinkContext);
  const id = useId();
  if (!link) throw new Error('Show belongs inside a Diagram, a Run, a Puzzle or a Quiz.');
  const figure: Figure = {
    rings: rings(parseSquares('squares', squares, link.board), 'a'),
    lines: linesIn(path, link.board, 'a', 'bold'),
  };
  const press = (): void => link.press({ id, figure }, step === undefined ? step : Number(step));
  const point = (): void => link.point(step === undefined ? { id, figure } : null);
  // Not a button element, which cannot break across lines as a phrase must.
  return (
    <span
      className={styles.show}
      role="button"
      tabIndex={0}
      aria-pressed={link.pressed === id}
      data-seeks={step}
      title={
        step === undefined
          ? say({ defaultMessage: 'Show on the board' })
          : say({ defaultMessage: 'Go to step {step, number}' }, { step: Number(step) })
      }
      onPointerEnter={point}
      onPointerLeave={() => link.point(null)}
      onClick={press}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        press();
      }}
    >
      {children}
    </span>
  );
}

/** Inline code. The name of a square is tied to the board beside it, if there is one. */
export function Code({ children }: { children?: ReactNode }): ReactNode {
  const board = use(LinkContext)?.board;
  if (typeof children !== 'string' || !/^[a-z]\d+$/.test(children))
    return <code className={classes(shared.mono, proseStyles.code)}>{children}</code>;
  const square = board && attempt(() => parseSquare('square', children, board));
  if (!board || square === undefined || square instanceof InputError)
    return <b className={proseStyles.square}>{children}</b>;
  return <PhraseView board={board} phrase={[{ square, tone: 'plain' }]} />;
}
