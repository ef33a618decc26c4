// Installs the packed tarball in an empty folder, and uses it as its users would.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'knightstep-package-'));
const checkout = mkdtempSync(join(tmpdir(), 'knightstep-checkout-'));
const run = (command: string, input?: string): string =>
  execSync(command, { cwd: folder, input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] });

const USE = `
import { check, type CheckResult, searchMachine, solve, trace } from 'knightstep';

const path: string[] = solve({ cols: 6, rows: 5, closed: true }).path;
const [result]: CheckResult[] = check(path.join(' '));
const [first] = trace({ start: 'c5' });
// @ts-expect-error The types are real, and not \`any\`.
const wrong: number = result.verdict;
console.log(wrong, first.step, typeof searchMachine.transition);
`;

async function checkServe(): Promise<void> {
  const command = join(folder, 'node_modules/knightstep/dist/node/cli.js');
  const server = spawn(process.execPath, [command, 'serve', '--port', '0'], { cwd: folder });
  try {
    const [address] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const site = String(address).trim();
    const page = await (await fetch(site)).text();
    const script = /src="(\.\/assets\/[^"]+\.js)"/.exec(page)?.[1];
    assert.ok(script, 'the served page names no script');
    assert.equal((await fetch(new URL(script, site))).status, 200);
  } finally {
    server.kill();
  }
}

try {
  // Packed from a checkout that has nothing installed, made as Git for Windows would make it.
  execSync(`git -c core.autocrlf=true checkout-index --all --prefix="${checkout}/"`);
  assert.doesNotMatch(readFileSync(join(checkout, 'src/index.ts'), 'utf8'), /\r/);
  execSync(`npm pack --silent --pack-destination "${folder}"`, { cwd: checkout, stdio: 'inherit' });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`);
  const installed = readdirSync(join(folder, 'node_modules'));
  assert.deepEqual(
    installed.filter((name) => /react|d3|vite/.test(name)),
    [],
  );

  const matrix = run('npx --no knightstep solve --board 6x5 --closed');
  assert.match(run('npx --no knightstep check -', matrix), /^-: closed\./);
  assert.equal(run(`node -p "require('knightstep/package.json').name"`), 'knightstep\n');
  await checkServe();

  writeFileSync(join(folder, 'use.ts'), USE);
  const compiler = resolve('node_modules/typescript/bin/tsc');
  run(`node "${compiler}" --strict --module nodenext --target es2023 use.ts 1>&2`);
  assert.equal(run('node use.js'), 'closed 0 function\n');
  console.log(`${tarball}: the command, the site and the typed import all work.`);
} finally {
  for (const made of [folder, checkout]) rmSync(made, { recursive: true, force: true });
}
