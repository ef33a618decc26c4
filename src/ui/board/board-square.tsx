import { memo, type ReactNode } from 'react';
import { type Board, colOf, type Square, squareName } from '../../core/board.ts';
import { CELL, centreOf } from '../../formats/geometry.ts';
import { pointsAt } from '../pointing.ts';
import { describeSquare, type MarkKind, type SquareMark } from './square-marks.ts';

interface Props extends SquareMark {
  readonly board: Board;
  readonly square: Square;
  /** The radius of a visit's disc, which is larger where squares are small. */
  readonly radius: number;
  readonly id?: string;
  /** What a classical method has written on it. */
  readonly letter?: string;
  /** It has a name but no mark, since a canvas has drawn that. */
  readonly unmarked?: boolean;
}

const BADGES: ReadonlySet<MarkKind> = new Set(['waiting', 'asked', 'current', 'tried', 'dropped']);

export const BoardSquare = memo(function BoardSquare(props: Props): ReactNode {
  const { board, square, kind, number, id, letter, unmarked } = props;
  return (
    <g
      id={id}
      className="board-square"
      role="gridcell"
      aria-colindex={colOf(board, square) + 1}
      aria-label={describeSquare(board, square, props) + (letter ? `, marked ${letter}` : '')}
      data-square={squareName(board, square)}
      data-mark={kind}
      transform={`translate(${centreOf(board, square).join()})`}
      {...pointsAt(square, BADGES.has(kind) && number !== null)}
    >
      <rect className="hit" x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
      {!unmarked && <Mark {...props} />}
    </g>
  );
});

function Mark({ kind, number, radius }: Props): ReactNode {
  if (kind === 'empty' || kind === 'knight') return null;
  if (kind === 'zero') return <text fontSize={44}>0</text>;
  const cross = `M-11 -11L11 11M11 -11L-11 11`;
  if (BADGES.has(kind)) {
    const half = radius + 5;
    return (
      <>
        <rect className="badge" x={-half} y={-half} width={2 * half} height={2 * half} rx={13} />
        {kind === 'tried' && <path className="cross" d={cross} />}
        {number !== null && <text fontSize={half * 1.2}>{number}</text>}
        {kind === 'dropped' && (
          <path className="strike" d={`M${-half + 5} ${half - 5}L${half - 5} ${-half + 5}`} />
        )}
        {kind === 'asked' && <text fontSize={half * 1.2}>?</text>}
        {kind !== 'tried' && kind !== 'asked' && number === null && (
          <circle className="dot" r={7} />
        )}
      </>
    );
  }
  const digits = String(number).length;
  return (
    <>
      <circle className="disc" r={radius} />
      {kind === 'deadEnd' ? (
        <path className="cross" d={cross} />
      ) : (
        <text fontSize={radius * Math.min(1.05, 2.7 / digits)}>{number}</text>
      )}
    </>
  );
}
