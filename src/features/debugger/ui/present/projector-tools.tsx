import type { ReactNode } from 'react';
import { ActionButton } from '../../../../ui/actions/action-button.tsx';
import { HelpButton } from '../../../../ui/frame/help-button.tsx';
import type { Help } from '../../../../ui/frame/help-dialog.tsx';
import { ThemeButton } from '../../../../ui/frame/theme-button.tsx';
import { type Projected, PROJECTOR_ACTIONS } from './projector-actions.ts';

/** What stands in for the site's header while presenting. */
export function ProjectorTools({ page, help }: { page: Projected; help: Help }): ReactNode {
  return (
    <>
      <HelpButton help={help} onOpen={page.pause} />
      <ThemeButton />
      {document.fullscreenEnabled && (
        <ActionButton action={PROJECTOR_ACTIONS.fullScreen} on={() => page} />
      )}
      <ActionButton action={PROJECTOR_ACTIONS.stop} on={() => page} />
    </>
  );
}
