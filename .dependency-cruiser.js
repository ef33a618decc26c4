// Each layer may import only itself and those above it in this list.
const LAYERS = [
  ['src/core'],
  ['src/solvers', 'src/formats'],
  ['machines'],
  ['src/methods'],
  ['src/timeline', 'src/lab', 'src/checker'],
  ['src/services'],
  ['src/views'],
  ['lessons'],
  ['src/app'],
];
const FIRST_BROWSER_LAYER = 5;
const ENTRIES = ['src/cli', 'src/index'];

const inside = (folders) => `^(${folders.join('|')})[/.]`;
const headless = LAYERS.slice(0, FIRST_BROWSER_LAYER).flat();
const rule = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

export default {
  forbidden: [
    ...LAYERS.map((folders, index) =>
      rule('one-way-imports', inside(folders), {
        path: inside([...LAYERS.slice(index + 1).flat(), ...ENTRIES]),
      }),
    ),
    rule('entries-need-no-browser', inside(ENTRIES), {
      path: inside(LAYERS.slice(FIRST_BROWSER_LAYER).flat()),
    }),
    rule('no-react-before-services', inside([...headless, ...ENTRIES]), {
      path: 'node_modules/.*(react|d3)',
    }),
    rule('no-xstate-before-machines', inside(LAYERS.slice(0, 2).flat()), {
      path: 'node_modules/.*xstate',
    }),
    rule('no-node-outside-the-command', inside([...LAYERS.flat(), 'src/index']), {
      dependencyTypes: ['core'],
    }),
    rule('no-cycles', '.', { circular: true }),
    rule('no-unresolved', '.', { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
