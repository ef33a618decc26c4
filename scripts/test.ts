import { exec, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const RESULTS = 'test-results';
const total = { passed: 0, failed: 0 };

function run(command: string): boolean {
  console.log(`\n$ ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** A skipped test counts as failed, and so does a runner that fails or finds no tests. */
function runTests(
  command: string,
  reportFile: string,
  count: (report: string) => typeof total,
): void {
  const succeeded = run(command);
  const path = `${RESULTS}/${reportFile}`;
  const { passed, failed } = existsSync(path)
    ? count(readFileSync(path, 'utf8'))
    : { passed: 0, failed: 0 };
  total.passed += passed;
  total.failed += Math.max(failed, succeeded && passed > 0 ? 0 : 1);
}

/** A check that fails counts as one failure. One that passes is no test, and is not counted. */
function check(command: string, isSound: (output: string) => boolean = () => true): Promise<void> {
  return new Promise((resolve) => {
    exec(command, { maxBuffer: 2 ** 26 }, (error, stdout, stderr) => {
      const passed = !error && isSound(stdout);
      console.log(`$ ${command}\n${stdout}${stderr}${passed ? '' : 'That check failed.\n'}`);
      if (!passed) total.failed++;
      resolve();
    });
  });
}

const checks = [
  () => check('npm run build --silent'),
  () => check('npm run types --silent'),
  () => check('npm run messages --silent'),
  () => check('prettier --check --cache --log-level warn .'),
  // With a TypeScript that it cannot load, dependency-cruiser sees nothing and reports success.
  () => check('depcruise src machines', (output) => /\([1-9]\d* modules/.test(output)),
  () => check('knip --no-progress'),
  () => check('oxlint --type-aware --deny-warnings --report-unused-disable-directives'),
];

rmSync(RESULTS, { recursive: true, force: true });
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let next = checks.shift(); next; next = checks.shift()) await next();
  }),
);
runTests(
  `vitest run --reporter=dot --reporter=json --outputFile=${RESULTS}/vitest.json`,
  'vitest.json',
  (report) => {
    const { numPassedTests, numTotalTests } = JSON.parse(report);
    return { passed: numPassedTests, failed: numTotalTests - numPassedTests };
  },
);
runTests('playwright test', 'playwright.json', (report) => {
  const { expected, unexpected, flaky, skipped } = JSON.parse(report).stats;
  return { passed: expected, failed: unexpected + flaky + skipped };
});

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
