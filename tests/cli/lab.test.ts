import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';

/** Runs the built command, and so its worker threads too. */
function run(line: string) {
  const words = ['dist/node/cli.js', ...line.split(' ')];
  const { status, stdout, stderr } = spawnSync('node', words, { encoding: 'utf8' });
  return { status, stdout, stderr };
}

describe('the lab’s commands', () => {
  it('surveys as text, JSON and CSV', () => {
    const text = run('survey --board 6 --no-backtrack');
    expect(text).toMatchObject({ status: 0, stderr: '' });
    expect(text.stdout).toContain('4  +  +  +  x  +  +\n');
    expect(text.stdout).toContain(
      'Found a tour from 35 of 36 start squares (97.2%). Got stuck from d4.',
    );

    expect(text.stdout).toContain('+ solved   x stuck   ? gave up   . impossible\n');

    const { starts } = JSON.parse(run('survey --format json').stdout);
    expect(starts).toHaveLength(64);
    expect(starts[26]).toMatchObject({
      start: 'c5',
      outcome: 'solved',
      visited: 64,
      steps: 386,
      moves: 109,
      backtracks: 46,
    });
    expect(run('survey --board 5 --format csv').stdout.split('\n').slice(0, 3)).toEqual([
      'start,outcome,visited,steps,moves,backtracks,looks,listing,rating',
      'a5,solved,25,73,24,0,576,192,384',
      'b5,impossible,1,0,0,0,0,0,0',
    ]);
  });

  it('compares as text, JSON and CSV', () => {
    const line = 'compare --methods d-algorithm,collini --sizes 5..8';
    const { stdout } = run(line);
    expect(stdout).toMatch(/^8×8 +64 +100% +63 +0 +1,848 +504 +1,344 +[\d.]+ ms$/m);
    expect(stdout).toMatch(/^5×5 +not for this size$/m);

    const { results, growth } = JSON.parse(run(`${line} --format json`).stdout);
    expect(results[3]).toMatchObject({
      method: 'd-algorithm',
      size: 8,
      successRate: 1,
      ratingMean: 1344,
    });
    expect(results[4]).toMatchObject({
      method: 'collini',
      status: 'unsupported',
      successRate: null,
    });
    expect(growth).toMatchObject([{ moves: expect.closeTo(2, 0) }, { moves: null }]);
    expect(run(`${line} --format csv`).stdout).toContain(
      '\nd-algorithm,,8,measured,1,64,64,0,0,1,63,',
    );
  });

  it('reports the largest budget that a run had', () => {
    const line = 'compare --methods warnsdorff --ties squirrel-cull --format json --sizes 8,578';
    expect(JSON.parse(run(line).stdout)).toMatchObject({
      maxSteps: 2_002_250,
      results: [{ solved: 1 }, { solved: 1 }],
    });
  });

  it('prints a count alone, and nothing if it gave up', () => {
    expect(run('count --board 6x5 --closed')).toEqual({ status: 0, stdout: '16\n', stderr: '' });
    expect(run('count --board 5 --start b1')).toMatchObject({ status: 0, stdout: '0\n' });
    expect(run('count --board 4x3 --each').stdout).toContain('2  4  0  0  4\n');
    expect(run('count --board 7 --max-steps 50000')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Gave up.*165,575,218,320.*--max-steps/),
    });
  });

  it.each([
    ['count', /19,591,828,170,979,904/],
    ['count --board 5 --no-backtrack', /^--no-backtrack: .*must backtrack/],
    ['compare --methods plain --sizes 9..5', /reversed/],
    ['compare --board 8', /^--board: .*Use --sizes/],
    ['survey --format xml', /text, json or csv/],
  ])('refuses %s', (line, cause) => {
    expect(run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});
