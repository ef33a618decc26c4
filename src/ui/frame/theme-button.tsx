import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../../platform/storage/settings.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { useTheme } from '../hooks/use-theme.ts';

export function ThemeButton(): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      icon={other === 'dark' ? Moon : Sun}
      label={`Switch to the ${other} theme`}
      onClick={() => changeSettings({ theme: other })}
    />
  );
}
