import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

// Vite types a CSS module as having every class, so the compiler sees none of these mistakes.
const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map(
  (file) => `src/${file.replaceAll('\\', '/')}`,
);
const read = (file: string) => readFileSync(file, 'utf8');
const sheets = files.filter((file) => file.endsWith('.css'));
const modules = sheets.filter((file) => file.endsWith('.module.css'));
const sources = files.filter((file) => /\.tsx?$/.test(file));

const defined = new Set(
  modules.flatMap((sheet) =>
    Array.from(
      read(sheet)
        .replaceAll(/\/\*.*?\*\//gs, '')
        .matchAll(/\.([a-z][\w-]*)/gi),
      ([, name]) => `${sheet} .${name}`,
    ),
  ),
);

const imports = sources.flatMap((source) =>
  Array.from(read(source).matchAll(/^import (\w+) from '(.*\.css)'/gm), ([, as, path]) => ({
    source,
    as,
    sheet: posix.join(posix.dirname(source), path),
  })),
);

const used = new Set(
  imports.flatMap(({ source, as, sheet }) =>
    Array.from(
      read(source).matchAll(new RegExp(`(?<![\\w/-])${as}\\.(\\w+)`, 'g')),
      ([, name]) => `${sheet} .${name}`,
    ),
  ),
);

test('every class that the code names is in its sheet', () => {
  expect([...used].filter((name) => !defined.has(name))).toEqual([]);
});

test('every class in a sheet is used', () => {
  expect([...defined].filter((name) => !used.has(name))).toEqual([]);
});

test('a sheet is imported only from its own folder or one below, but for the shared looks', () => {
  const strays = imports.filter(
    ({ source, sheet }) =>
      sheet !== 'src/ui/shared.module.css' && !source.startsWith(`${posix.dirname(sheet)}/`),
  );
  expect(strays).toEqual([]);
});

test('only the tokens and the base are global', () => {
  expect(sheets.filter((sheet) => !modules.includes(sheet)).toSorted()).toEqual([
    'src/ui/base.css',
    'src/ui/tokens.css',
  ]);
  expect(modules.filter((sheet) => read(sheet).includes(':global'))).toEqual([]);
  expect(sources.filter((source) => /className=(?:"|\{['`])/.test(read(source)))).toEqual([]);
});
