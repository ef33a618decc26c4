import { Maximize, Moon, Sun, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../../../../platform/storage/settings.ts';
import { IconButton } from '../../../../ui/controls/icon-button.tsx';
import { useTheme } from '../../../../ui/hooks/use-theme.ts';
import { toggleFullScreen } from './use-projector.ts';

/** What stands in for the site's header while presenting. */
export function ProjectorTools({ onLeave }: { onLeave: () => void }): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <>
      <IconButton
        icon={other === 'dark' ? Moon : Sun}
        label={`Switch to the ${other} theme`}
        onClick={() => changeSettings({ theme: other })}
      />
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label="Full screen" keys="F" onClick={toggleFullScreen} />
      )}
      <IconButton icon={X} label="Stop presenting" keys="P" onClick={onLeave} />
    </>
  );
}
