import '../ui/tokens.css';
import '../ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchAddress } from '../platform/address/address-bar.ts';
import { App } from './app.tsx';
import { releaseFocusAfterPointer } from '../platform/pointer-focus.ts';
import { watchForDoubleTaps } from '../ui/double-tap.ts';

watchAddress();
releaseFocusAfterPointer();
watchForDoubleTaps();

const root = document.querySelector('#root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
