import { memo, type ReactNode, type SVGProps } from 'react';
import { type Board, fileName } from '../../../core/board.ts';
import { fileLabels, type Label, type Placement, rankLabels } from '../../../formats/geometry.ts';
import type { Size } from '../../hooks/use-size.ts';
import styles from './coordinates.module.css';

interface Props extends Placement, Size {
  readonly board: Board;
  readonly fontSize: number;
}

/** File letters under the visible part of a board and rank numbers to its left, thinned to fit. */
export const Coordinates = memo(function Coordinates(props: Props): ReactNode {
  const { board, left, top, cell, width, height, fontSize } = props;
  const every = (room: number): number =>
    [1, 2, 5, 10, 20, 50, 100].find((n) => n * cell >= room) ?? 200;
  const fileStep = every(fontSize * (0.2 + 0.7 * fileName(board.cols - 1).length));
  const rankStep = every(fontSize * 1.15);
  const bottom = Math.min(height, top + board.rows * cell);
  const files = fileLabels(board, bottom + fontSize * 0.8, props).filter(
    ({ x }, col) => col % fileStep === 0 && x >= 0 && x <= width,
  );
  const ranks = rankLabels(board, Math.max(0, left) - fontSize * 0.5, props)
    .toReversed()
    .filter(({ y }, below) => (below + 1) % rankStep === 0 && y >= 0 && y <= height);
  return <Labels fontSize={fontSize} files={files} ranks={ranks} />;
});

/** Column names such as "an" are not words. React’s types allow this attribute only in HTML. */
const UNTRANSLATED: object = { translate: 'no' };

interface LabelsProps extends SVGProps<SVGGElement> {
  readonly files: readonly Label[];
  readonly ranks: readonly Label[];
  /** In the colour of the text round them, and with centred ranks. */
  readonly plain?: boolean;
}

/** Coordinates for a board that places them itself. */
export function Labels({ files, ranks, plain, ...rest }: LabelsProps): ReactNode {
  return (
    <g
      className={plain ? undefined : styles.coordinates}
      data-coordinates
      {...UNTRANSLATED}
      {...rest}
    >
      {files.map((file) => write(file))}
      {ranks.map((rank) => write(rank, styles.rank))}
    </g>
  );
}

function write({ text, x, y }: Label, className?: string): ReactNode {
  return (
    <text key={text} className={className} x={x} y={y}>
      {text}
    </text>
  );
}
