import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { say } from '../../text/say.ts';
import { ActionButton } from '../actions/action-button.tsx';
import type { IconAction } from '../actions/action.ts';
import { useKeys } from '../actions/use-keys.ts';
import { onDemand } from '../on-demand.tsx';
import type { Help } from './help-dialog.tsx';

const HelpDialog = onDemand(async () => (await import('./help-dialog.tsx')).HelpDialog);

const SHOW_HELP: IconAction<() => void> = {
  label: say({ defaultMessage: 'Help' }),
  help: say({ defaultMessage: 'Show the help' }),
  keys: ['?'],
  icon: CircleHelp,
  run: (open) => open(),
};

/** A page's help, with its button and its key. */
export function HelpButton({ help, onOpen }: { help: Help; onOpen?: () => void }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const open = (): void => {
    onOpen?.();
    setIsOpen(true);
  };
  useKeys([SHOW_HELP], open);
  return (
    <>
      <ActionButton action={SHOW_HELP} on={() => open} />
      {/* Outside the bar that holds the button, whose sizes it would otherwise inherit. */}
      {isOpen &&
        createPortal(
          <HelpDialog
            keys={[...help.keys, SHOW_HELP]}
            terms={help.terms}
            onClose={() => setIsOpen(false)}
          />,
          document.body,
        )}
    </>
  );
}
