import type { ReactNode } from 'react';
import {
  DOWN,
  follow,
  MOVE_CODES,
  type MoveCode,
  type MoveOrder,
  RIGHT,
} from '../../core/moves.ts';
import { CELL } from '../../formats/geometry.ts';
import { Chequers, lineThrough } from '../board/board-lines.tsx';
import { At } from '../board/board-overlay.tsx';
import { KnightGlyph } from '../knight-glyph.tsx';
import './move-diagram.css';

interface Props {
  readonly order: MoveOrder;
  /** The first this many of the order are drawn as settled. */
  readonly placed: number;
  readonly onPick: (code: MoveCode) => void;
}

const BOARD = { cols: 5, rows: 5 };
const CENTRE = 12;
const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

/** The eight coded moves round a knight, each with its place in the order. */
export function MoveDiagram({ order, placed, onPick }: Props): ReactNode {
  return (
    <div className="move-diagram">
      <svg viewBox={`0 0 ${5 * CELL} ${5 * CELL}`} aria-hidden="true">
        <Chequers board={BOARD} />
        {MOVE_CODES.map((code) => (
          <path
            key={code}
            className="candidate-line"
            d={lineThrough(BOARD, [CENTRE, follow(BOARD, CENTRE, code)])}
          />
        ))}
        <At board={BOARD} square={CENTRE} className="knight">
          <circle className="disc" r={42} />
          <g className="piece">
            <KnightGlyph />
          </g>
        </At>
      </svg>
      {MOVE_CODES.map((code) => (
        <button
          key={code}
          type="button"
          aria-label={`Move ${code}, tried ${PLACES[order.indexOf(code)]}`}
          data-placed={order.indexOf(code) < placed || undefined}
          style={{ gridColumn: RIGHT[code] + 3, gridRow: DOWN[code] + 3 }}
          onClick={() => onPick(code)}
        >
          <b className="mono">{code}</b>
          {PLACES[order.indexOf(code)]}
        </button>
      ))}
    </div>
  );
}
