import type { ReactNode } from 'react';
import type { Scene } from '../../../methods/scene.ts';
import { useLit } from '../../pointing.ts';
import { Line } from '../board-lines.tsx';
import { At, Outline } from '../board-overlay.tsx';

/** The square that is pointed at, and those that its rating counts. */
export function Lit({ scene }: { scene: Scene }): ReactNode {
  const { board } = scene;
  const { lit, counted } = useLit(scene);
  if (lit === null) return null;
  return (
    <>
      {counted.map((square) => (
        <At key={square} board={board} square={square}>
          <Outline tone="counted" inset={9} />
        </At>
      ))}
      <At board={board} square={lit}>
        <Outline tone="lit" />
      </At>
    </>
  );
}

export function CountedLines({ scene }: { scene: Scene }): ReactNode {
  const { lit, counted } = useLit(scene);
  if (lit === null) return null;
  return counted.map((square) => (
    <Line key={square} kind="counted" board={scene.board} squares={[lit, square]} />
  ));
}
