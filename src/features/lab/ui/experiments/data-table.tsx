import type { ReactNode } from 'react';
import { classes } from '../../../../ui/classes.ts';
import shared from '../../../../ui/shared.module.css';
import styles from './data-table.module.css';

interface Props {
  readonly caption: string;
  readonly headings: readonly string[];
  /** Each row's first cell names it. */
  readonly rows: readonly (readonly [string, ...ReactNode[]])[];
  /** The columns from this one on hold figures. */
  readonly figuresFrom: number;
  /** In a narrow column, each row becomes a card. */
  readonly stacks?: boolean;
}

export function DataTable({ caption, headings, rows, figuresFrom, stacks }: Props): ReactNode {
  const kind = (column: number): string | undefined =>
    column >= figuresFrom ? styles.numeric : undefined;
  return (
    <div
      className={classes(styles.dataTable, shared.scrolls)}
      data-stacks={stacks}
      role="group"
      aria-label={caption}
      tabIndex={0}
    >
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={heading} scope="col" className={kind(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td
                  key={headings[index + 1]}
                  className={kind(index + 1)}
                  data-heading={headings[index + 1]}
                >
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
