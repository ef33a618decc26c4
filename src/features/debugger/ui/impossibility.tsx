import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Problem } from '../../../core/problem.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import { LinkButton } from '../../../ui/controls/button.tsx';
import { Contained } from '../../../ui/controls/contained.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { methodOf } from '../../../methods/registry.ts';
import { say } from '../../../text/say.ts';

const ObstacleView = lazy(async () => ({
  default: (await import('../../../ui/panels/obstacle-view.tsx')).ObstacleView,
}));

/** The warning that a problem has no tour, with the way to its picture. */
export function Impossibility({ problem }: { problem: Problem }): ReactNode {
  const [showsWhy, setShowsWhy] = useState(false);
  const reason = whyImpossible(problem);
  if (reason === null) return null;
  return (
    <>
      <Notice kind="warning">
        {reason}{' '}
        {methodOf(problem).searches &&
          say({ defaultMessage: 'You can still watch the search fail.' })}{' '}
        <LinkButton onClick={() => setShowsWhy(true)}>
          {say({ defaultMessage: 'Show why' })}
        </LinkButton>
      </Notice>
      {showsWhy && (
        <Dialog
          title={say({ defaultMessage: 'Why there is no tour' })}
          onClose={() => setShowsWhy(false)}
        >
          <Contained>
            <Suspense>
              <ObstacleView goal={problem} />
            </Suspense>
          </Contained>
        </Dialog>
      )}
    </>
  );
}
