import { type ReactNode, useInsertionEffect } from 'react';
import { Contained } from '../views/controls/contained.tsx';
import { useTheme } from '../views/hooks/use-theme.ts';
import { Debugger } from './debugger/debugger.tsx';
import './app.css';

export function App(): ReactNode {
  const theme = useTheme();
  // Before the views' own effects, so that a canvas reads the new theme's colours.
  useInsertionEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <Contained>
      <Debugger />
    </Contained>
  );
}
