import type { ReactNode } from 'react';
import {
  DOWN,
  follow,
  MOVE_CODES,
  type MoveCode,
  type MoveOrder,
  RIGHT,
} from '../../core/moves.ts';
import { say } from '../../text/say.ts';
import { Line } from '../board/board-lines.tsx';
import { At } from '../board/board-overlay.tsx';
import { BoardSvg } from '../board/board-svg.tsx';
import { KnightDisc } from '../board/layers/knight.tsx';
import { Chequers } from '../board/layers/squares.tsx';
import shared from '../shared.module.css';
import styles from './move-diagram.module.css';

interface Props {
  readonly order: MoveOrder;
  /** The first this many of the order are drawn as settled. */
  readonly placed: number;
  readonly onPick: (code: MoveCode) => void;
}

const BOARD = { cols: 5, rows: 5 };
const CENTRE = 12;

/** The eight coded moves round a knight, each with its place in the order. */
export function MoveDiagram({ order, placed, onPick }: Props): ReactNode {
  return (
    <div className={styles.moveDiagram}>
      <BoardSvg board={BOARD}>
        <Chequers board={BOARD} />
        {MOVE_CODES.map((code) => (
          <Line
            key={code}
            kind="candidate"
            board={BOARD}
            squares={[CENTRE, follow(BOARD, CENTRE, code)]}
          />
        ))}
        <At board={BOARD} square={CENTRE}>
          <KnightDisc scale={1} />
        </At>
      </BoardSvg>
      {MOVE_CODES.map((code) => (
        <button
          key={code}
          type="button"
          aria-label={say(
            {
              defaultMessage:
                'Move {code, number}, tried {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
            },
            { code, place: order.indexOf(code) + 1 },
          )}
          data-placed={order.indexOf(code) < placed || undefined}
          style={{ gridColumn: RIGHT[code] + 3, gridRow: DOWN[code] + 3 }}
          onClick={() => onPick(code)}
        >
          <b className={shared.mono}>{code}</b>
          {say(
            { defaultMessage: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}' },
            { place: order.indexOf(code) + 1 },
          )}
        </button>
      ))}
    </div>
  );
}
