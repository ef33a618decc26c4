import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { installFromDebian, isRootOnDebian } from '../../scripts/chromium.ts';

const isOnPath = (command: string) => spawnSync('which', [command]).status === 0;

function need(command: string, debianPackages: string) {
  if (isOnPath(command)) return;
  if (!isRootOnDebian()) throw new Error(`This test needs ${command}. Install ${debianPackages}.`);
  installFromDebian(debianPackages);
}

/** Debian does not package it, so it comes from conda-forge. */
function geckodriver() {
  if (isOnPath('geckodriver')) return 'geckodriver';
  const folder = resolve('node_modules/.cache/geckodriver');
  const program = `${folder}/bin/geckodriver`;
  if (existsSync(program)) return program;
  if (!isOnPath('micromamba'))
    throw new Error('This test needs geckodriver, or micromamba to install it.');
  execFileSync('micromamba', ['create', '-qy', '-p', folder, '-c', 'conda-forge', 'geckodriver']);
  return program;
}

async function drive(command: string[], capabilities: object) {
  const port = await findFreePort();
  // In a group of its own, so that the browser and the display end with it.
  const server = spawn(command[0], [...command.slice(1), '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const kill = () => process.kill(-server.pid!);
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return { driver, stop: () => driver.quit().finally(kill) };
  } catch (error) {
    kill();
    throw error;
  }
}

export const BROWSERS = {
  WebKit() {
    need('WebKitWebDriver', 'webkit2gtk-driver');
    need('xvfb-run', 'xvfb xauth');
    return drive(['xvfb-run', '--auto-servernum', 'WebKitWebDriver'], {
      browserName: 'MiniBrowser',
    });
  },
  Firefox() {
    need('firefox-esr', 'firefox-esr');
    return drive([geckodriver()], {
      browserName: 'firefox',
      'moz:firefoxOptions': { args: ['-headless'] },
    });
  },
};
