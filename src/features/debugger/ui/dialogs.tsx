import type { ReactNode } from 'react';
import { LIMITS } from '../../../core/limits.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { startAfterResize } from '../model/edit-problem.ts';
import { changeProblem } from './session-changes.ts';
import type { Seen } from './use-seen.ts';
import type { Session } from './use-session.ts';

const BoardSetUp = onDemand(
  async () => (await import('../../../ui/set-up/board-set-up.tsx')).BoardSetUp,
);
const ShareDialog = onDemand(async () => (await import('./share/share-dialog.tsx')).ShareDialog);
const BookmarksDialog = onDemand(
  async () => (await import('./present/bookmarks-dialog.tsx')).BookmarksDialog,
);

export type DialogName = 'setUp' | 'share' | 'bookmarks';

interface Props extends Seen {
  readonly open: DialogName;
  readonly session: Session;
  readonly onClose: () => void;
}

export function Dialogs({ open, ...props }: Props): ReactNode {
  const { session, onClose } = props;
  const { problem } = session.view;
  switch (open) {
    case 'share':
      return <ShareDialog {...props} />;
    case 'bookmarks':
      return <BookmarksDialog session={session} onClose={onClose} />;
    case 'setUp':
      return (
        <BoardSetUp
          board={problem.board}
          start={problem.start}
          startOn={(board, asked) => startAfterResize(problem, board, asked)}
          onClose={onClose}
          longestSide={LIMITS.pageSide}
          onApply={(fields) => changeProblem(session, fields)}
        />
      );
  }
}
