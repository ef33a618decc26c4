// Plain JavaScript, because it runs before any tool is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const needed = Object.keys({ ...dependencies, ...devDependencies });

if (needed.some((name) => !existsSync(`node_modules/${name}/package.json`))) {
  console.error('Installing dependencies…');
  // Without scripts, since `prepare` would make a build that the caller is about to make itself.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-dry-run', {
    shell: true,
    // Standard output belongs to the caller: `npm pack` prints the tarball's name there.
    stdio: ['inherit', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
