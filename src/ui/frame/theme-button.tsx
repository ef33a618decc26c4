import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../../platform/storage/settings.ts';
import { say } from '../../text/say.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { useTheme } from '../hooks/use-theme.ts';

export function ThemeButton(): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      icon={other === 'dark' ? Moon : Sun}
      label={
        other === 'dark'
          ? say({ defaultMessage: 'Switch to the dark theme' })
          : say({ defaultMessage: 'Switch to the light theme' })
      }
      onClick={() => changeSettings({ theme: other })}
    />
  );
}
