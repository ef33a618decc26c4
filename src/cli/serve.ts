import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import sirv from 'sirv';
import { parseWhole } from '../core/fields.ts';
import { InputError } from '../core/input-error.ts';
import { tell } from './output.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8064;

const EXAMPLES = `
Examples:
  knightstep serve
  knightstep serve --port 3000`;

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('Serve the debugger on this computer, and print its address.')
    .option('--port <number>', `0 takes any free port (default: ${DEFAULT_PORT}, if it is free)`)
    .addHelpText('after', EXAMPLES)
    .action(runServe);
}

async function runServe(flags: { port?: string }): Promise<void> {
  const asked = flags.port === undefined ? null : parseWhole('port', flags.port, 0, 65_535);
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site/', import.meta.url));
  if (!existsSync(site)) throw new Error('the site is not built. Run "npm run build".');

  // In `dev` mode sirv looks at the disk for each request, so a rebuild needs no restart.
  const serveFile = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The site needs no ranges, and sirv throws on one that ends before it begins.
    delete request.headers.range;
    serveFile(request, response);
  });
  const listen = (port: number): Promise<unknown> => once(server.listen(port, HOST), 'listening');
  try {
    await listen(asked ?? DEFAULT_PORT);
  } catch (error) {
    if (asked !== null) {
      const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
      const cause = inUse ? 'is in use' : 'cannot be opened';
      throw new InputError('port', `${asked} ${cause}. Choose another, or 0 for any free one.`);
    }
    await listen(0);
  }
  const address = server.address();
  if (typeof address === 'object') process.stdout.write(`http://${HOST}:${address?.port}/\n`);
  tell('Serving Knightstep. Press Ctrl+C to stop.');
}
