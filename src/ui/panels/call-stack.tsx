import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { type Board, squareName } from '../../core/board.ts';
import type { CandidateStatus } from '../../methods/scene.ts';
import type { Stack } from '../../methods/method.ts';
import type { StackFrame } from '../../methods/scene.ts';
import { say } from '../../text/say.ts';
import { classes } from '../classes.ts';
import { VisuallyHidden } from '../controls/visually-hidden.tsx';
import { useRem } from '../hooks/use-rem.ts';
import { useStable } from '../hooks/use-stable.ts';
import { sameData } from '../same-data.ts';
import { pointsAt, usePointing } from '../pointing.ts';
import shared from '../shared.module.css';
import styles from './call-stack.module.css';

interface Props {
  readonly stack: Stack;
  /** The depth of the frame that the other views show. */
  readonly selected: number;
  /** Without it, frames are only shown. */
  readonly onSelect?: (depth: number) => void;
}

/** The newest call first. Only the rows in view exist, as there can be 40,000. */
export function CallStack({ stack, selected, onSelect }: Props): ReactNode {
  const { depth, problem } = stack;
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = Math.round(2 * useRem());
  const list = useVirtualizer({
    count: depth,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 2,
  });
  useEffect(() => list.measure(), [list, rowHeight]);

  const reveal = useEffectEvent(() => selected < depth && list.scrollToIndex(depth - selected));
  useEffect(() => void reveal(), [selected]);

  const select = useStable((frameDepth: number) => onSelect?.(frameDepth));
  const rows = list.getVirtualItems();
  const deepest = depth - (rows.at(0)?.index ?? 0);
  const shallowest = deepest - rows.length + 1;
  const frames = stack.frames(shallowest, deepest).toReversed();
  // One stop for Tab, or a deep stack would stand between the keyboard and the transport.
  const tabStop = Math.min(deepest, Math.max(shallowest, selected));
  return (
    <div ref={scroller} className={classes(shared.fill, shared.scrolls)}>
      <ol
        className={classes(styles.callStack, shared.mono)}
        style={{
          height: depth * rowHeight,
          paddingTop: rows.at(0)?.start,
          '--row': `${rowHeight}px`,
          '--digits': String(depth).length,
        }}
      >
        {frames.map((frame) => (
          <li
            key={frame.depth}
            data-top={frame.depth === depth || undefined}
            data-selected={frame.depth === selected || undefined}
          >
            <FrameRow
              board={problem.board}
              frame={frame}
              selected={frame.depth === selected}
              isTabStop={frame.depth === tabStop}
              onSelect={onSelect && select}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}

interface RowProps extends Pick<Props, 'onSelect'> {
  readonly board: Board;
  readonly frame: StackFrame;
  readonly selected: boolean;
  readonly isTabStop: boolean;
}

const STATUSES: Readonly<Record<CandidateStatus, string>> = {
  waiting: say({ defaultMessage: 'waiting' }),
  current: say({ defaultMessage: 'chosen' }),
  tried: say({ defaultMessage: 'tried' }),
  dropped: say({ defaultMessage: 'abandoned' }),
};

function moveFocus(event: KeyboardEvent): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  const row = event.currentTarget.parentElement;
  const next = event.key === 'ArrowUp' ? row?.previousElementSibling : row?.nextElementSibling;
  next?.querySelector('button')?.focus();
}

const FrameRow = memo(function FrameRow({
  board,
  frame,
  selected,
  isTabStop,
  onSelect,
}: RowProps): ReactNode {
  const lit = usePointing().pointed?.square;
  const { depth, square, enteredAt, candidates } = frame;
  return (
    <button
      type="button"
      aria-pressed={onSelect && selected}
      title={
        onSelect &&
        say(
          {
            defaultMessage:
              'This call began at step {step, number}. Click to see the board as this call saw it.',
          },
          { step: enteredAt },
        )
      }
      tabIndex={isTabStop ? 0 : -1}
      onKeyDown={moveFocus}
      onClick={() => onSelect?.(depth)}
      {...pointsAt(square)}
    >
      <span className={styles.depth} data-depth>
        {depth}
      </span>{' '}
      <span className={styles.call} translate="no" data-lit={square === lit || undefined}>
        visit({squareName(board, square)})
      </span>
      {candidates.map((candidate) => (
        <span
          key={candidate.square}
          className={styles.chip}
          data-status={candidate.status}
          data-lit={candidate.square === lit || undefined}
          {...pointsAt(candidate.square)}
        >
          {squareName(board, candidate.square)}
          <VisuallyHidden> {STATUSES[candidate.status]} </VisuallyHidden>
        </span>
      ))}
    </button>
  );
}, sameData);
