import { createElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { parseProblem } from '../../../src/methods/problems.ts';
import { PaperBoard } from '../../../src/features/classroom/ui/worksheet/paper-board.tsx';
import type { Scene } from '../../../src/methods/scene.ts';
import { BoardPicture } from '../../../src/ui/board/board-picture.tsx';
import { walk } from '../../support/problems.ts';

// The real look is read from the browser's storage.
vi.mock('../../../src/ui/hooks/use-look.ts', () => ({
  useLook: () => ({ lightImage: null, darkImage: null, knightImage: null }),
}));

/** One element a line and two decimals a number, so that a change reads well in a diff. */
function svgOf(drawing: ReactNode): string {
  const markup = renderToStaticMarkup(drawing)
    .replace(/><\/(rect|path|circle)>/g, '/>')
    .replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2))));
  return `${markup.replaceAll('><', '>\n<')}\n`;
}

const SCENES: [string, Parameters<typeof parseProblem>[0], (scene: Scene) => unknown][] = [
  [
    'choice',
    { board: '4x3' },
    ({ path, candidates }) =>
      path.length > 2 &&
      candidates?.some(({ status }) => status === 'current') &&
      candidates.length > 1,
  ],
  ['dead-end', { board: '4x3', start: 'b2' }, ({ atDeadEnd }) => atDeadEnd],
  ['undone-moves', { board: '4x3', closed: true }, ({ undone }) => undone.length > 2],
  ['pruning', { board: 5, method: 'plain', prune: true }, ({ pruned }) => pruned],
  [
    'closed-tour',
    { board: 6, closed: true, prune: true, start: 'c3', tie: 'centre' },
    ({ closes }) => closes,
  ],
  [
    'euler-figure',
    { board: 5, method: 'euler' },
    ({ figure }) => figure?.letters?.length && figure.lines?.length,
  ],
];

it.each(SCENES)('draws the scene %s', async (name, problem, isWanted) => {
  const scene = walk(parseProblem(problem), 2000)
    .map((moment) => moment.scene())
    .find(isWanted)!;
  const picture = createElement(BoardPicture, { scene, showRatings: true, title: name });
  await expect(svgOf(picture)).toMatchFileSnapshot(`snapshots/${name}.svg`);
});

it('draws a board for paper', async () => {
  const paper = createElement(PaperBoard, {
    board: { cols: 4, rows: 3 },
    path: [8, 6, 0],
    labels: new Map([[9, 2]]),
  });
  await expect(svgOf(paper)).toMatchFileSnapshot('snapshots/paper.svg');
});
