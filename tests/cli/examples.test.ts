import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ROUTES } from '../../src/platform/address/routes.ts';
import { CLI, workspace } from '../support/command.ts';

const blocksIn = (page: string, language: string) =>
  Array.from(
    readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g')),
    ([, block]) => block,
  );

describe.each(['docs/reference.md', 'docs/checker.md'])('%s', (page) => {
  it('shows what each command prints', () => {
    const { folder } = workspace();
    const examples = blocksIn(page, 'console').flatMap((block) => block.split(/^\$ /m).slice(1));
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples) {
      const [line, ...shown] = example.split('\n');
      const command = `(${line.replaceAll('knightstep ', `node "${CLI}" `)}) 2>&1 || true`;
      expect(execSync(command, { cwd: folder, encoding: 'utf8' })).toBe(shown.join('\n'));
    }
  });
});

it('shows what the library’s example prints', () => {
  const { folder, at } = workspace();
  mkdirSync(at('node_modules'));
  symlinkSync(process.cwd(), at('node_modules', 'knightstep'), 'junction');
  const [program] = blocksIn('docs/reference.md', 'js');
  writeFileSync(at('example.mjs'), program);
  const shown = Array.from(program.matchAll(/; \/\/ (.*\n)/g), ([, output]) => output);
  expect(shown.length).toBeGreaterThan(2);
  expect(execSync('node example.mjs', { cwd: folder, encoding: 'utf8' })).toBe(shown.join(''));
});

it('has examples in every command’s help', () => {
  const { run } = workspace();
  const { stdout } = run('--help');
  const commands = Array.from(stdout.matchAll(/^ {2}(\w+) \[options\]/gm), ([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['serve', 'solve', 'check', 'trace']));
  for (const name of commands)
    expect(run(`${name} --help`).stdout).toContain(`Examples:\n  knightstep ${name}`);
});

it('lists every route and every field of an address in the reference', () => {
  const reference = readFileSync('docs/reference.md', 'utf8');
  const names = Object.entries(ROUTES).flatMap(([route, table]) => [
    `#/${route}`,
    ...[table, table.group ?? table].flatMap(({ texts, fields }) => [
      ...texts,
      ...Object.keys(fields),
    ]),
  ]);
  expect(names.filter((name) => !new RegExp(`[\`.?&]${name}[\`?=]`).test(reference))).toEqual([]);
});
