import { useSettings } from '../../platform/storage/settings.ts';
import { useMedia } from './use-media.ts';

export type Theme = 'light' | 'dark';

export function useTheme(): Theme {
  const { theme } = useSettings();
  const systemIsDark = useMedia('(prefers-color-scheme: dark)');
  if (theme !== 'system') return theme;
  return systemIsDark ? 'dark' : 'light';
}
