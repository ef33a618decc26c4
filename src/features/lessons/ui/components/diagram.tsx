import type { ReactNode } from 'react';
import { say } from '../../../../text/say.ts';
import { type Drawing, sceneOf } from '../../model/drawing.ts';
import { Card } from './card.tsx';
import { LessonBoard } from './lesson-board.tsx';
import { Linked } from './linked.tsx';

interface Props extends Drawing {
  readonly title: string;
  readonly children?: ReactNode;
}

/** A still board, with the text that explains it at its side. */
export function Diagram({ title, children, ...drawing }: Props): ReactNode {
  const scene = sceneOf(drawing);
  return (
    <Linked
      board={scene.board}
      figure={
        <Card
          kind={say({ defaultMessage: 'Look', description: 'The kind of a card in a lesson' })}
          title={title}
          board={<LessonBoard scene={scene} />}
        >
          {children}
        </Card>
      }
    />
  );
}
