import type { Plugin } from 'vite';

const COPY = '?lab';
const LAB = /@observablehq\/plot\/|src\/features\/lab\/|\?lab$/;

/**
 * Gives the lab its own copy of D3. A module belongs to one chunk, so the parts of a shared one that
 * only Plot uses would otherwise load with the debugger.
 */
export function d3ForTheLab(): Plugin {
  return {
    name: 'd3-for-the-lab',
    enforce: 'pre',
    apply: 'build',
    resolveId: {
      filter: { id: /^(d3(-|$)|\.)/ },
      async handler(source, importer = '') {
        const isD3 = source.startsWith('.') ? importer.endsWith(COPY) : LAB.test(importer);
        const found = isD3 && (await this.resolve(source, importer.replace(COPY, '')));
        return found ? { ...found, id: found.id + COPY } : null;
      },
    },
  };
}
