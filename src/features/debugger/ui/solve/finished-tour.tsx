import { type ReactNode, useMemo } from 'react';
import { area, squareName } from '../../../../core/board.ts';
import { LIMITS } from '../../../../core/limits.ts';
import type { Problem } from '../../../../core/problem.ts';
import { describeAutoChoice } from '../../../../methods/auto.ts';
import { linkTo } from '../../../../platform/address/address.ts';
import { counted } from '../../../../text/words.ts';
import type { Solution } from '../../../../methods/solve.ts';
import { tourImage, tourPicture } from '../../../../ui/board/paint-tour.ts';
import { TourView } from '../../../../ui/board/tour-view.tsx';
import { classes } from '../../../../ui/classes.ts';
import { ButtonLink } from '../../../../ui/controls/button.tsx';
import { ExportMenu } from '../../../../ui/controls/export-menu.tsx';
import { goalFields } from './solve-address.ts';
import shared from '../../../../ui/shared.module.css';
import styles from './finished-tour.module.css';

export function FinishedTour({
  problem,
  solution: { stats, path },
}: {
  problem: Problem;
  solution: Solution;
}): ReactNode {
  const { board } = problem;
  const picture = useMemo(() => tourPicture(board, path), [board, path]);
  const steppable = Math.max(board.cols, board.rows) <= LIMITS.pageSide;
  return (
    <>
      <div className={classes(shared.row, styles.solveResult)}>
        <p role="status">
          <b>
            {stats.closed ? 'A closed tour' : 'A tour'} of {counted(area(board), 'square')}
          </b>
          , from {stats.start} to {squareName(board, path[path.length - 1])}, by{' '}
          {describeAutoChoice(stats.method)}.
        </p>
        {steppable && (
          <ButtonLink href={linkTo('debug', { ...goalFields(problem), method: stats.method })}>
            Step through it
          </ButtonLink>
        )}
        <ExportMenu board={board} path={path} facts={stats} picture={() => tourImage(picture)} />
      </div>
      <section className={styles.solveBoard} aria-label="Board">
        <TourView picture={picture} />
      </section>
    </>
  );
}
