import type { Plugin } from 'vite';

/** A build ships each class name twice, so it makes them short. The dev server keeps them readable. */
export function shortClassNames(): Plugin {
  return {
    name: 'short-class-names',
    apply: 'build',
    config: () => ({ css: { modules: { generateScopedName: '[hash:base64:5]' } } }),
  };
}
