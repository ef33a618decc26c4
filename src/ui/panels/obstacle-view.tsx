import type { ReactNode } from 'react';
import { boardName } from '../../core/board.ts';
import type { Goal } from '../../core/existence.ts';
import { obstaclePicture } from '../../methods/obstacle-picture.ts';
import { say } from '../../text/say.ts';
import { BoardSvg } from '../board/board-svg.tsx';
import { FigureLayer } from '../board/layers/figure.tsx';
import { Chequers } from '../board/layers/squares.tsx';
import styles from './obstacle-view.module.css';

const KINDS = {
  dark: say({ defaultMessage: 'dark', description: 'A kind of square' }),
  light: say({ defaultMessage: 'light', description: 'A kind of square' }),
  outer: say({ defaultMessage: 'outer', description: 'A kind of square' }),
  inner: say({ defaultMessage: 'inner', description: 'A kind of square' }),
};

/** The picture of why a problem has no tour; nothing if it has one. */
export function ObstacleView({ goal }: { goal: Goal }): ReactNode {
  const picture = obstaclePicture(goal);
  if (!picture) return null;
  const { board, figure, sequences, argument } = picture;
  return (
    <figure className={styles.obstacle}>
      <BoardSvg
        board={board}
        label={say(
          { defaultMessage: 'The {size} board. The caption explains its marks.' },
          { size: boardName(board) },
        )}
        style={{ maxWidth: `${5 * board.cols}rem` }}
      >
        <Chequers board={board} />
        <FigureLayer board={board} figure={figure} />
      </BoardSvg>
      <figcaption>
        {argument.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {sequences.length > 0 && (
          <table>
            <thead>
              <tr>
                <th scope="row">{say({ defaultMessage: 'Visit' })}</th>
                {sequences[0].visits.map((_, index) => (
                  <th key={index} scope="col">
                    {index + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {sequences.map(({ label, visits }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {visits.map((kind, index) => (
                    <td key={index} data-kind={kind}>
                      {KINDS[kind]}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </figcaption>
    </figure>
  );
}
