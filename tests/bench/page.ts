import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { serveSite } from '../../scripts/site.ts';
import { report, reportLatency } from './report.ts';

const SAMPLES = 100;

declare global {
  interface Window {
    painted: Promise<number>;
    longestGap: number;
  }
}

/** Milliseconds from each input event to the end of the first frame that shows its new step. */
async function timesToPaint(page: Page, act: (sample: number) => Promise<void>) {
  const times: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await page.evaluate(() => {
      let start = 0;
      const listening = new AbortController();
      for (const type of ['keydown', 'pointerdown']) {
        addEventListener(type, (event) => (start = event.timeStamp), {
          capture: true,
          signal: listening.signal,
        });
      }
      window.painted = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          listening.abort();
          requestAnimationFrame(() => {
            // A message posted from a frame callback is delivered once that frame is painted.
            const { port1, port2 } = new MessageChannel();
            port1.addEventListener('message', () => resolve(performance.now() - start));
            port1.start();
            port2.postMessage(null);
          });
        });
        observer.observe(document.querySelector('main')!, { attributeFilter: ['data-step'] });
      });
    });
    await act(sample);
    times.push(await page.evaluate(() => window.painted));
    await page.waitForTimeout(30);
  }
  return times;
}

const keyTimes = (page: Page, key: string) => timesToPaint(page, () => page.keyboard.press(key));

// Multiples of the golden ratio spread evenly and never repeat.
const across = (sample: number) => 0.03 + 0.94 * (((sample + 1) * 0.618_034) % 1);

async function seekTimes(page: Page) {
  const box = (await page.getByRole('slider').boundingBox())!;

  return timesToPaint(page, (sample) =>
    page.mouse.click(box.x + box.width * across(sample), box.y + 10),
  );
}

/** The longest that a 4 ms timer is kept waiting, which no task can be longer than. */
async function longestTask(page: Page, during: () => Promise<unknown>) {
  const timer = await page.evaluate(() => {
    let last = performance.now();
    window.longestGap = 0;
    return window.setInterval(() => {
      window.longestGap = Math.max(window.longestGap, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  await during();
  return page.evaluate((id) => (clearInterval(id), window.longestGap), timer);
}

async function playFlatOut(page: Page) {
  for (const key of ['Space', 'Shift+Space']) {
    await page.keyboard.press(key);
    await page.waitForTimeout(2500);
  }
  await page.keyboard.press('Space');
}

const explored = (page: Page) =>
  page.getByText('Stop exploring').waitFor({ state: 'hidden', timeout: 300_000 });

async function benchFirstLoad(browser: Browser, url: string) {
  const page = await browser.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  const kB =
    (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  report(
    'The debugger’s first load',
    `${kB.toFixed(0)} kB of gzipped JavaScript`,
    'at most 220 kB',
    kB <= 220,
  );
  await page.close();
}

export async function benchPage() {
  const site = await serveSite();
  const options = chromiumOptions();
  // With no frame-rate limit, a time is the page's own work and not the wait for the display.
  const browser = await chromium.launch({
    ...options,
    args: [...options.args!, '--disable-frame-rate-limit'],
  });
  const on = async (query: string, measure: (page: Page) => Promise<void>) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${site.url}#/debug?${query}`);
    await page.getByRole('slider').waitFor();
    await measure(page);
    await page.close();
  };
  const tasks: number[] = [];
  try {
    await benchFirstLoad(browser, site.url);
    await on('board=8&start=c5&step=130', async (page) => {
      const times = [
        ...(await keyTimes(page, 'ArrowRight')),
        ...(await keyTimes(page, 'ArrowLeft')),
      ];
      reportLatency('Key press to paint, 8×8', times, 16);
    });
    await on('board=100&step=25000', async (page) => {
      await explored(page);
      const times = [
        ...(await keyTimes(page, 'ArrowRight')),
        ...(await keyTimes(page, 'ArrowLeft')),
      ];
      reportLatency('Key press to paint, 100×100', times, 50);
    });
    await on('board=8&start=a8&method=plain&speed=10000000', async (page) => {
      tasks.push(await longestTask(page, () => playFlatOut(page).then(() => explored(page))));
      reportLatency('Seek to paint, 8×8 from a8, plain', await seekTimes(page), 16);
      reportLatency('Step back to paint, in the same run', await keyTimes(page, 'ArrowLeft'), 16);
    });
    await on('board=200&closed=1&max-steps=1000000000&speed=10000000', async (page) => {
      tasks.push(await longestTask(page, () => playFlatOut(page).then(() => explored(page))));
      reportLatency('Seek to paint, 200×200 closed', await seekTimes(page), 150);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      const megabytes = (usedSize + backingStorageSize) / 1e6;
      report(
        'Heap and buffers after its 1,000,000,000 steps',
        `${megabytes.toFixed(0)} MB`,
        'under 150 MB',
        megabytes < 150,
      );
    });
    const measured = `${tasks[0].toFixed(0)} ms on 8×8, ${tasks[1].toFixed(0)} ms on 200×200`;
    report(
      'Longest task while exploring and playing flat out',
      measured,
      'under 100 ms',
      Math.max(...tasks) < 100,
    );
  } finally {
    await browser.close();
    site.stop();
  }
}
