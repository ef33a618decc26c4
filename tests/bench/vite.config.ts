import { defineConfig } from 'vite';
import { messages } from '../../scripts/messages.ts';

// The benchmark is bundled, so that it times the code in the form that ships.
export default defineConfig({
  plugins: [messages()],
  logLevel: 'warn',
  build: { ssr: 'tests/bench/run.ts', outDir: 'node_modules/.cache/bench' },
});
