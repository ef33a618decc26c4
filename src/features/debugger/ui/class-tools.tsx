import { Bookmark, Columns2, Presentation, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { setFullScreen } from '../../../platform/full-screen.ts';
import { ButtonLink } from '../../../ui/controls/button.tsx';
import { IconButton } from '../../../ui/controls/icon-button.tsx';
import type { DialogName } from './dialogs.tsx';
import type { Session } from './use-session.ts';

interface Props extends Pick<Session, 'latest'> {
  readonly onDialog: (name: DialogName) => void;
  /** The address of this problem beside a rival. */
  readonly versus: string;
}

export function present({ view, open }: Session): void {
  open({ ...view, frame: null, presentation: { ...view.presentation, layout: 'present' } });
  setFullScreen(true);
}

/** The ways to put this view before other people. */
export function ClassTools({ latest, onDialog, versus }: Props): ReactNode {
  return (
    <span className="class-tools">
      <IconButton icon={Presentation} label="Present" keys="P" onClick={() => present(latest())}>
        <span>Present</span>
      </IconButton>
      <IconButton
        icon={Bookmark}
        label="Bookmarks"
        keys="M"
        onClick={() => onDialog('bookmarks')}
      />
      <ButtonLink square href={versus} aria-label="Side by side" title="Side by side">
        <Columns2 aria-hidden="true" />
      </ButtonLink>
      <IconButton
        icon={Share2}
        label="Share"
        title="Copy a link, embed or export"
        onClick={() => onDialog('share')}
      >
        <span>Share</span>
      </IconButton>
    </span>
  );
}
