import '../views/theme.css';
import '../views/controls/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchAddress } from '../services/address-bar.ts';
import { App } from './app.tsx';
import { releaseFocusAfterPointer } from './keyboard.ts';

watchAddress();
releaseFocusAfterPointer();

const root = document.querySelector('#root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
