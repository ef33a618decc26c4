import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../services/settings.ts';
import { IconButton } from '../views/controls/icon-button.tsx';
import { useTheme } from '../views/hooks/use-theme.ts';
import { KnightGlyph } from '../views/knight-glyph.tsx';

/** `children` are the page's own tools. */
export function SiteHeader({ children }: { children: ReactNode }): ReactNode {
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
        {children}
        <IconButton
          icon={other === 'dark' ? Moon : Sun}
          label={`Switch to the ${other} theme`}
          onClick={() => changeSettings({ theme: other })}
        />
      </div>
    </header>
  );
}
