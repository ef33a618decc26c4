import { CircleHelp, Moon, Sun } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { changeSettings } from '../services/settings.ts';
import { IconButton } from '../views/controls/icon-button.tsx';
import { useTheme } from '../views/hooks/use-theme.ts';
import { KnightGlyph } from '../views/knight-glyph.tsx';

export const SiteHeader = memo(function SiteHeader({ onHelp }: { onHelp: () => void }): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <header className="site-header">
      <h1>
        <svg viewBox="-32 -32 64 64" aria-hidden="true">
          <KnightGlyph />
        </svg>
        Knightstep
      </h1>
      <p className="tagline">Step through a knight’s tour, forwards and backwards</p>
      <div className="site-tools">
        <IconButton icon={CircleHelp} label="Help" keys="?" onClick={onHelp} />
        <IconButton
          icon={other === 'dark' ? Moon : Sun}
          label={`Switch to the ${other} theme`}
          onClick={() => changeSettings({ theme: other })}
        />
      </div>
    </header>
  );
});
