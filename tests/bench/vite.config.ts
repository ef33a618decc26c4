import { defineConfig } from 'vite';

// The benchmark is bundled, so that it times the code in the form that ships.
export default defineConfig({
  logLevel: 'warn',
  build: { ssr: 'tests/bench/run.ts', outDir: 'node_modules/.cache/bench' },
});
