import type { ReactNode } from 'react';
import { CELL } from '../../../formats/geometry.ts';
import type { Scene } from '../../../methods/scene.ts';
import { classes } from '../../classes.ts';
import { KnightGlyph } from '../../knight-glyph.tsx';
import { box } from '../board-overlay.tsx';
import styles from './knight.module.css';

export interface KnightProps {
  readonly scene: Scene;
  /** A square's side in pixels. */
  readonly cell: number;
  /** The user's own picture of a knight. */
  readonly image: string | null;
}

/** The knight and its tags, centred on the origin. Inside `data-dead-end`, it is vermilion. */
export function KnightPiece({ scene, cell, image }: KnightProps): ReactNode {
  const visit = String(scene.path.length);
  const tagWidth = 14 + 14 * visit.length;
  return (
    <>
      {cell < 14 &&
        [styles.halo, undefined].map((look, index) => (
          <circle key={index} className={classes(styles.locator, look)} r={(11 * CELL) / cell} />
        ))}
      {image ? <image href={image} {...box(46)} /> : <KnightDisc scale={0.95} />}
      {cell >= 30 && (
        <g className={styles.tag} transform={`translate(${49 - tagWidth / 2}, 35)`}>
          <rect x={-tagWidth / 2} y={-14} width={tagWidth} height={28} rx={14} />
          <text fontSize={21}>{visit}</text>
        </g>
      )}
      {scene.atDeadEnd && (
        <g className={styles.blocked} transform="translate(33, -33)">
          <circle r={15} />
          <path d="M-6 -6L6 6M6 -6L-6 6" />
        </g>
      )}
    </>
  );
}

export function KnightDisc({ scale }: { scale: number }): ReactNode {
  return (
    <>
      <circle className={styles.disc} r={42} />
      <g className={styles.piece} transform={`scale(${scale})`}>
        <KnightGlyph />
      </g>
    </>
  );
}
