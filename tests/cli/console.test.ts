import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/index.ts';
import { CLI, workspace } from '../support/command.ts';

/** Runs `solve` believing that it has a terminal, and gives each answer once its question appears. */
async function converse(folder: string, dialogue: [question: string, answer: string][]) {
  const terminal =
    'process.stdin.isTTY = process.stdout.isTTY = true; process.stdin.setRawMode = () => {}; process.stdout.columns = 200;';
  const program = `${terminal} process.argv.splice(1, 9, 'knightstep', 'solve'); await import('${pathToFileURL(CLI).href}');`;
  writeFileSync(`${folder}/terminal.mjs`, program);
  const child = spawn('node', ['terminal.mjs'], { cwd: folder });
  const closed = once(child, 'close');
  let [screen, read] = ['', 0];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (screen += chunk));
  try {
    for (const [question, answer] of dialogue) {
      await expect.poll(() => screen.slice(read), { timeout: 30_000 }).toContain(question);
      read = screen.length;
      child.stdin.write(answer);
    }
  } finally {
    child.stdin.end();
  }
  const [status] = await closed;
  return { status, screen };
}

describe('in a terminal', () => {
  it('asks again after a bad answer, and offers to save', async () => {
    const { folder, at } = workspace();
    writeFileSync(at('old.txt'), 'kept');
    const { status, screen } = await converse(folder, [
      ['What size', 'wide\r'],
      ['is not a board size', '4x3\r'],
      ['Which square', 'h8\r'],
      ['is off the 4×3 board', '\r'],
      ['Save this', 'y'],
      ['be called?', 'old.txt\r'],
      ['Replace it?', 'n'],
      ['be called?', 'new.txt\r'],
    ]);
    const [matrix, summary] = [
      ' 3  6 11  8\n12  9  2  5\n 1  4  7 10\n',
      'Solved by warnsdorff in 11 moves, with 0 backtracks.\n',
    ];
    expect(status).toBe(0);
    expect(screen).toContain(matrix);
    expect(screen).toContain(summary);
    expect(readFileSync(at('new.txt'), 'utf8')).toBe(`${matrix}\n${summary}`);
    expect(readFileSync(at('old.txt'), 'utf8')).toBe('kept');
  });

  it.each([
    ['C', '\u0003'],
    ['D', '\u0004'],
  ])('stops on Ctrl+%s, and says so', async (_, key) => {
    expect(await converse(workspace().folder, [['What size', key]])).toEqual({
      status: 130,
      screen: expect.stringContaining('Cancelled.'),
    });
  });
});

describe('a long command', () => {
  it.each([
    ['survey --board 199 --tie pohl --no-backtrack --format csv', /% done\. About \d+ \w+ left/],
    ['solve --method plain --board 12 --max-steps 100000000000', /will give up in about \d+ \w+/],
  ])(
    '%s estimates the time left, and prints no result if it is stopped',
    async (line, estimate) => {
      const terminal = 'data:text/javascript,process.stderr.isTTY = true';
      const child = spawn('node', ['--import', terminal, CLI, ...line.split(' ')]);
      const closed = once(child, 'close');
      let [results, screen] = ['', ''];
      child.stdout.on('data', (chunk) => (results += chunk));
      child.stderr.on('data', (chunk) => (screen += chunk));
      try {
        await expect.poll(() => screen, { timeout: 30_000 }).toMatch(estimate);
      } finally {
        child.kill('SIGINT');
      }
      const [status] = await closed;
      expect(status).not.toBe(0);
      expect(results).toBe('');
    },
  );
});

describe('--output', () => {
  it('writes the result, or why there is none, and never prompts without a terminal', () => {
    const { run, at } = workspace();
    expect(run('solve --output a.txt')).toMatchObject({ status: 0, stdout: '' });
    expect(check(readFileSync(at('a.txt')))).toMatchObject([{ verdict: 'open', visited: 64 }]);
    expect(run('solve --board 4 --output a.txt').status).toBe(1);
    expect(readFileSync(at('a.txt'), 'utf8')).toMatch(/^No tour exists on 4×4/);
    run('solve --board 6 --closed --format svg --output a.svg');
    const svg = readFileSync(at('a.svg'), 'utf8');
    expect(svg).toMatch(/^<svg xmlns[^]*<\/svg>\n$/);
    expect(svg.match(/<circle/g)).toHaveLength(36);
  });

  it('keeps the old file after a bad request or an interruption', async () => {
    const { run, at, folder } = workspace();
    writeFileSync(at('a.txt'), 'kept');
    expect(run('solve --start z9 --output a.txt').status).toBe(2);
    expect(run('solve --output no/a.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^--output: .*no such/),
    });

    const child = spawn('node', [CLI, 'solve', '--board', '3000', '--output', 'a.txt'], {
      cwd: folder,
    });
    const closed = once(child, 'close');
    while (readdirSync(folder).length === 1 && child.exitCode === null) await setTimeout(5);
    child.kill('SIGINT');
    await closed;
    expect(readdirSync(folder)).toEqual(['a.txt']);
    expect(readFileSync(at('a.txt'), 'utf8')).toBe('kept');
  });
});
