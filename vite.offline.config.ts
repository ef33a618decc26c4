import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { inlineWorkers } from './scripts/inline-workers.ts';
import { lessons } from './scripts/lessons.ts';
import { messages } from './scripts/messages.ts';
import { shortClassNames } from './scripts/short-class-names.ts';

const ICON = 'src/app/icon.svg';

/** The page goes beside the site's own, which offers it for download. */
const renamed: Plugin = {
  name: 'offline-name',
  enforce: 'post',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html
        .replace(/<script id="from-a-file">.*?<\/script>/s, '')
        .replace('<link rel="icon"', '<link rel="icon" vite-ignore')
        .replace(`/${ICON}`, `data:image/svg+xml;base64,${readFileSync(ICON, 'base64')}`),
  },
  generateBundle(_, bundle) {
    const page = bundle['index.html'];
    delete bundle['index.html'];
    if (page.type === 'asset')
      this.emitFile({ type: 'asset', fileName: 'knightstep.html', source: page.source });
  },
};

export default defineConfig({
  plugins: [
    messages(),
    lessons(),
    shortClassNames(),
    inlineWorkers(),
    react(),
    viteSingleFile(),
    renamed,
  ],
  build: { outDir: 'dist/site', emptyOutDir: false },
});
