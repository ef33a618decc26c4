import { type ReactNode, useState } from 'react';
import { parseOrder } from '../../../core/fields.ts';
import { attempt, InputError } from '../../../core/input-error.ts';
import {
  type MoveCode,
  type MoveOrder,
  NAMED_ORDERS,
  orderFromDigits,
} from '../../../core/moves.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { StackedField } from '../../../ui/controls/field.tsx';
import { type Axes, incrementsOf, parseMoveTable } from '../../../formats/move-table.ts';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { Select } from '../../../ui/controls/select.tsx';
import { TextField } from '../../../ui/controls/text-field.tsx';
import { MoveDiagram } from '../../../ui/panels/move-diagram.tsx';
import { METHODS } from '../../../methods/registry.ts';
import { say } from '../../../text/say.ts';
import shared from '../../../ui/shared.module.css';
import styles from './order-dialog.module.css';

interface Props {
  readonly order: MoveOrder;
  readonly onApply: (order: MoveOrder) => void;
  readonly onClose: () => void;
}

const AXES: readonly (readonly [Axes, string])[] = [
  ['yDown', say({ defaultMessage: 'x grows to the right, y grows down' })],
  ['yUp', say({ defaultMessage: 'x grows to the right, y grows up' })],
  ['xIsRow', say({ defaultMessage: 'x is the row, as in board[x][y]' })],
];

/** Each named order comes from a textbook. */
const BOOKS: Readonly<Record<string, string>> = {
  deitel: say({ defaultMessage: 'Deitel', description: 'The authors of a textbook' }),
  wirth: say({ defaultMessage: 'Wirth', description: 'The authors of a textbook' }),
  pythonds: say({ defaultMessage: 'Miller and Ranum', description: 'The authors of a textbook' }),
};
const PRESETS = [
  ...Array.from(NAMED_ORDERS, ([name, digits]) => [BOOKS[name], digits]),
  ...Object.values(METHODS).flatMap(({ orderTable, defaultOrder }) =>
    orderTable
      ? [[say({ defaultMessage: 'Table {name}' }, { name: orderTable }), defaultOrder]]
      : [],
  ),
];

export function OrderDialog({ order: initial, onApply, onClose }: Props): ReactNode {
  const [order, setOrder] = useState(initial);
  // How many moves have been put in place by clicking the diagram.
  const [placed, setPlaced] = useState(0);
  const [axes, setAxes] = useState<Axes>('yDown');
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState<InputError | null>(null);

  const take = (read: () => MoveOrder): boolean => {
    const result = attempt(read);
    const failed = result instanceof InputError;
    setError(failed ? result : null);
    if (!failed) setOrder(result);
    setPlaced(0);
    return !failed;
  };
  const takeAsIs = (read: () => MoveOrder): boolean => {
    setPasted('');
    return take(read);
  };
  const readPasted = (text: string, asked: Axes): void => {
    setPasted(text);
    setAxes(asked);
    take(() => {
      if (text.trim() === '') return order;
      const table = parseMoveTable(text, asked);
      setAxes(table.axes);
      return table.order;
    });
  };
  const place = (code: MoveCode): void => {
    // Clicking a move that is already in place starts the order again from it.
    const before = order.indexOf(code) < placed ? 0 : placed;
    takeAsIs(() => order.filter((other) => other !== code).toSpliced(before, 0, code));
    setPlaced((before + 1) % order.length);
  };

  return (
    <Dialog title={say({ defaultMessage: 'Move order' })} onClose={onClose}>
      <div className={styles.orderEditor}>
        <div>
          <MoveDiagram order={order} placed={placed} onPick={place} />
          <small>
            {say({
              defaultMessage: 'Click the moves in the order in which the search should try them.',
            })}
          </small>
        </div>
        <div>
          <div className={styles.orderPresets}>
            <TextField
              className={styles.digits}
              aria-label={say({ defaultMessage: 'Move codes in order' })}
              value={order.join('')}
              onCommit={(text) => takeAsIs(() => parseOrder(text))}
            />
            {PRESETS.map(([name, digits]) => (
              <Button
                key={name}

                title={digits}
                aria-pressed={digits === order.join('')}
                onClick={() => takeAsIs(() => orderFromDigits(digits))}
              >
                {name}
              </Button>
            ))}
          </div>
          <small>
            {say({
              defaultMessage:
                'The names are the authors of textbooks, and each button gives the order from that book. Table D is the order that the D-algorithm uses.',
            })}
          </small>
          <IncrementTable order={order} axes={axes} />
          <Select
            className={styles.axes}
            aria-label={say({ defaultMessage: 'Axes' })}
            value={axes}
            options={AXES}
            onChange={(next) => readPasted(pasted, next)}
          />
          <StackedField>
            {say({
              defaultMessage: 'Or paste dx and dy from your program, as two arrays or as pairs',
            })}
            <textarea
              className={shared.mono}
              rows={3}
              spellCheck={false}
              placeholder={
                'int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};\nint dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};'
              }
              value={pasted}
              aria-invalid={error?.field === 'move table' || undefined}
              onChange={({ target }) => readPasted(target.value, axes)}
            />
          </StackedField>
          {error && <Notice kind="error">{error.message}</Notice>}
        </div>
      </div>
      <footer className={styles.footer}>
        <Button onClick={onClose}>{say({ defaultMessage: 'Cancel' })}</Button>
        <Button variant="primary" disabled={error !== null} onClick={() => onApply(order)}>
          {say({ defaultMessage: 'Use this order' })}
        </Button>
      </footer>
    </Dialog>
  );
}

function IncrementTable({ order, axes }: { order: MoveOrder; axes: Axes }): ReactNode {
  const signed = (code: MoveCode, axis: 0 | 1): string => {
    const increment = incrementsOf(code, axes)[axis];
    return increment > 0 ? `+${increment}` : `−${-increment}`;
  };
  const rows: [heading: ReactNode, cell: (code: MoveCode) => string][] = [
    [say({ defaultMessage: 'code', description: 'A move code, from 0 to 7' }), String],
    [<code key="dx">dx</code>, (code) => signed(code, 0)],
    [<code key="dy">dy</code>, (code) => signed(code, 1)],
  ];
  return (
    <table className={styles.increments}>
      <caption>{say({ defaultMessage: 'How each move changes x and y' })}</caption>
      <tbody className={shared.mono}>
        {rows.map(([heading, cell], index) => (
          <tr key={index}>
            <th scope="row">{heading}</th>
            {order.map((code) => (
              <td key={code}>{cell(code)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
